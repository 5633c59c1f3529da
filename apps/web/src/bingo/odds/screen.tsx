'use client';

import {
  askInFormat,
  describeOdds,
  FORMATS,
  MAX_SERIES,
  oddsInvitation,
  PACED_OPTIONS,
  parsePacedQuestion,
  prizesOf,
  USUAL_QUESTION,
  type PacedQuestion,
} from '@parlour/engine/internal/bingo';
import { useDraft } from '@parlour/client/internal/screens';
import { ok } from '@parlour/engine';
import { counted, formatNumber } from '@parlour/engine/internal/shared';
import { useSearchParams } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { BadLink } from '../../play/bad-link.tsx';
import { WideLayout } from '../../play/layout.tsx';
import { formatQuery, parseQuery, type Address } from '../../play/query.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Field, FieldRow } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { PatternField } from '../patterns/field.tsx';
import { FormatPicker } from '../patterns/picker.tsx';
import { useCarriedPattern } from '../patterns/use-carried-pattern.ts';
import { Confirm, Details, Headline, nameOf } from './answer.tsx';
import styles from './odds.module.css';
import { useOdds } from './use-odds.ts';

const ADDRESS: Address<PacedQuestion> = {
  options: PACED_OPTIONS,
  parseConfig: parsePacedQuestion,
  invite: oddsInvitation,
};

/** Browsers refuse an address that changes as often as a slider does. */
const SETTLE_MILLISECONDS = 400;

const run = (from: number, to: number, step: number): number[] =>
  Array.from({ length: (to - from) / step }, (_, index) => from + index * step);

/** The slider's stops: round numbers, further apart as they grow. */
const STOPS = [
  ...run(1, 10, 1),
  ...run(10, 50, 5),
  ...run(50, 200, 10),
  ...run(200, 1000, 50),
  ...run(1000, MAX_SERIES, 500),
  MAX_SERIES,
];

export function OddsScreen(): ReactNode {
  const query = useSearchParams().toString();
  const [address, setAddress] = useState({ seen: query, written: query });
  const [changed, change] = useState<PacedQuestion>();
  const [last, keep] = useDraft('odds', '', (kept) => parseQuery(ADDRESS, String(kept)).ok);
  if (query !== address.seen) {
    setAddress({ seen: query, written: query });
    // The router also reports the addresses written below; any other comes from a link.
    if (query !== address.written) change(undefined);
  }

  useEffect(() => {
    if (!changed) return;
    const timer = setTimeout(() => {
      const written = formatQuery(ADDRESS, changed);
      setAddress((before) => ({ ...before, written }));
      history.replaceState(null, '', `?${written}`);
    }, SETTLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [changed]);

  function ask(question: PacedQuestion): void {
    change(question);
    keep(formatQuery(ADDRESS, question));
  }

  const wish = changed ? ok({ config: changed }) : parseQuery(ADDRESS, query || last);
  if (!wish.ok) return <BadLink problem={wish.problem} />;
  return <Answered question={wish.value.config ?? USUAL_QUESTION} onChange={ask} />;
}

interface QuestionProps {
  question: PacedQuestion;
  onChange: (question: PacedQuestion) => void;
}

function Answered({ question, onChange }: QuestionProps): ReactNode {
  const { answer, status, retry } = useOdds(question);
  const { seconds } = question;
  const current = status === 'done' ? answer : undefined;
  return (
    <WideLayout
      title="Bingo odds"
      summary="How long will a game take, and will it tie?"
      tools={<About />}
    >
      <div className={styles.odds}>
        <div className={styles.answer} aria-busy={status === 'working'}>
          <Panel title={`${prizesOf(question)[0]!.title}, ${FORMATS[question.format].title}`}>
            <Headline answer={answer} seconds={seconds} />
            <TicketSlider question={question} onChange={onChange} />
            {status === 'failed' ? (
              <>
                <Notice>The odds could not be worked out. Check your connection.</Notice>
                <Button onClick={retry}>Try again</Button>
              </>
            ) : answer ? (
              <Details answer={answer} seconds={seconds} />
            ) : (
              <p className={styles.waiting}>Working it out…</p>
            )}
          </Panel>
        </div>
        <div className="stack">
          <div className={styles.question}>
            <Question question={question} onChange={onChange} />
          </div>
          <Confirm
            key={nameOf(question)}
            question={question}
            answer={answer?.question.tickets === question.tickets ? answer : undefined}
          />
        </div>
      </div>
      <p role="status" className="spoken">
        {current && describeOdds(question, current.odds).length}
      </p>
    </WideLayout>
  );
}

function About(): ReactNode {
  return (
    <DialogButton label="About" icon="help" title="About these odds">
      <p>
        A game ends at its first win. It ties when two or more tickets complete the pattern on that
        same call.
      </p>
      <p>
        Tickets share one draw, so their luck is linked: a draw that is poor in one column holds
        them all back. Treating them as independent says that one of 100 lotto tickets has its
        corners within 35 balls in 99% of games. The truth, which this page gives, is 91%.
      </p>
      <p>
        Several 90-ball tickets have to be simulated, and some 30-ball games approximated. Those
        figures are marked as estimates, with how far they may be off.
      </p>
    </DialogButton>
  );
}

function TicketSlider({ question, onChange }: QuestionProps): ReactNode {
  return (
    <label className={styles.slider}>
      <strong aria-hidden>{counted(question.tickets, 'ticket')}</strong>
      <input
        type="range"
        aria-label="Tickets in play"
        aria-valuetext={counted(question.tickets, 'ticket')}
        max={STOPS.length - 1}
        value={STOPS.findLastIndex((stop) => stop <= question.tickets)}
        onChange={({ target }) => onChange({ ...question, tickets: STOPS[target.valueAsNumber]! })}
      />
    </label>
  );
}

function Question({ question, onChange }: QuestionProps): ReactNode {
  const format = FORMATS[question.format];
  const carry = useCarriedPattern();
  const [typing, setTyping] = useState<{ name: string; text: string; question: PacedQuestion }>();
  // Typed text stays in its box, valid or not, until something else changes the question.
  const typed = JSON.stringify(typing?.question) === JSON.stringify(question) ? typing : undefined;
  const parsed = typed?.text
    ? parsePacedQuestion({ ...question, [typed.name]: typed.text })
    : undefined;

  function field(name: 'tickets' | 'seconds' | 'balls', label: string): ReactNode {
    return (
      <Field
        label={label}
        inputMode="numeric"
        value={typed?.name === name ? typed.text : formatNumber(question[name])}
        onBlur={() => parsed?.ok !== false && setTyping(undefined)}
        onChange={({ target: { value: text } }) => {
          const next = parsePacedQuestion({ ...question, [name]: text });
          setTyping({ name, text, question: next.ok ? next.value : question });
          if (next.ok) onChange(next.value);
        }}
      />
    );
  }

  return (
    <Panel title="Your game">
      <FormatPicker
        value={question.format}
        onChange={(id) =>
          onChange(
            askInFormat({ ...question, pattern: carry(question, id) ?? question.pattern }, id),
          )
        }
      />
      <PatternField
        label="Pattern"
        format={format}
        value={question.pattern}
        onChange={(pattern) => onChange({ ...question, pattern })}
      />
      <FieldRow>
        {field('tickets', 'Tickets')}
        {field('seconds', 'Seconds a call')}
      </FieldRow>
      {field('balls', `Chance of a win by ball (1–${format.balls})`)}
      {parsed?.ok === false && <Notice>{parsed.problem.message}</Notice>}
    </Panel>
  );
}
