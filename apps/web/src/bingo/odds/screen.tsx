import {
  askInFormat,
  describeOdds,
  formatOf,
  oddsInvitation,
  PACED_OPTIONS,
  parsePacedQuestion,
  prizesOf,
  USUAL_QUESTION,
  type DeckGame,
  type PacedQuestion,
} from '@parlour/engine/internal/bingo';
import { useDraft } from '@parlour/client/internal/screens';
import { ok } from '@parlour/engine';
import { say, t } from '@parlour/messages';
import { lazy, useEffect, useState, type ReactNode } from 'react';
import { BadLink } from '../../play/bad-link.tsx';
import { WideLayout } from '../../play/layout.tsx';
import { formatQuery, parseQuery, type Address } from '../../play/query.ts';
import { LazyFold } from '../../rooms/lazy-fold.tsx';
import { replaceQuery, useQuery } from '../../shell/address.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { PatternField } from '../patterns/field.tsx';
import { FormatPicker } from '../patterns/picker.tsx';
import { useCarriedPattern } from '../patterns/use-carried-pattern.ts';
import { Details, Headline } from './answer.tsx';
import { Confirm, nameOf } from './confirm.tsx';
import { HouseRules } from './house-rules.tsx';
import styles from './odds.module.css';
import { useNumberFields } from './use-number-fields.tsx';
import { useOdds } from './use-odds.ts';

const DeckField = lazy(async () => ({ default: (await import('../decks/field.tsx')).DeckField }));

const ADDRESS: Address<PacedQuestion> = {
  options: PACED_OPTIONS,
  parseConfig: parsePacedQuestion,
  invite: oddsInvitation,
};

/** Browsers refuse an address that changes at every key. */
const SETTLE_MILLISECONDS = 400;

export function OddsScreen(): ReactNode {
  const query = useQuery().toString();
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
      replaceQuery(written);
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
  // The odds need only the deck's id, which is in the address. This gives it its title.
  const [chosen, setChosen] = useState<DeckGame>();
  const game = chosen?.format === question.format ? chosen : undefined;
  const format = formatOf(game ?? question);
  const current = status === 'done' ? answer : undefined;
  return (
    <WideLayout title={t('screen.odds.title')} summary={t('web.odds.summary')} tools={<About />}>
      <div className={styles.odds}>
        <div className={styles.answer} aria-busy={status === 'working'}>
          <Panel title={`${say(prizesOf(question)[0]!.name)}, ${say(format.name)}`}>
            <Headline answer={answer} seconds={seconds} />
            <Tickets question={question} onChange={onChange} />
            {status === 'failed' ? (
              <>
                <Notice>{t('web.odds.failed')}</Notice>
                <Button onClick={retry}>{t('web.odds.retry')}</Button>
              </>
            ) : answer ? (
              <Details answer={answer} seconds={seconds} />
            ) : (
              <p className={styles.waiting}>{t('web.odds.working')}</p>
            )}
          </Panel>
        </div>
        <div className="stack">
          <div className={styles.question}>
            <Question question={question} onChange={onChange} />
          </div>
          <LazyFold
            title={t('web.decks.field')}
            value={format.fingerprint ? say(format.name) : t('web.decks.numbers')}
          >
            <DeckField
              value={game ?? { format: question.format }}
              onChange={(next) => {
                setChosen(next);
                onChange(askInFormat(question, next?.format ?? USUAL_QUESTION.format));
              }}
            />
          </LazyFold>
          <HouseRules question={question} onChange={onChange} />
          <Confirm
            key={nameOf(question)}
            question={question}
            answer={answer && nameOf(answer.question) === nameOf(question) ? answer : undefined}
          />
        </div>
      </div>
      <p role="status" className="spoken">
        {current && say(describeOdds(question, current.odds).length)}
      </p>
    </WideLayout>
  );
}

function About(): ReactNode {
  return (
    <DialogButton label={t('web.odds.about.button')} icon="help" title={t('web.odds.about.title')}>
      <p>{t('web.odds.about.ties')}</p>
      <p>{t('web.odds.about.linked')}</p>
      <p>{t('web.odds.about.estimates')}</p>
    </DialogButton>
  );
}

function Tickets({ question, onChange }: QuestionProps): ReactNode {
  const { field, refusal } = useNumberFields(question, onChange);
  return (
    <div className={`stack tight ${styles.tickets}`}>
      {field('tickets', t('web.odds.tickets-in-play'))}
      {refusal}
    </div>
  );
}

function Question({ question, onChange }: QuestionProps): ReactNode {
  const format = formatOf(question);
  const carry = useCarriedPattern();
  const { field, refusal } = useNumberFields(question, onChange);
  return (
    <Panel title={t('web.odds.your-game')}>
      <FormatPicker
        value={question.format}
        onChange={(id) =>
          onChange(
            askInFormat({ ...question, pattern: carry(question, id) ?? question.pattern }, id),
          )
        }
      />
      <PatternField
        label={t('pattern.label')}
        format={format}
        value={question.pattern}
        onChange={(pattern) => onChange({ ...question, pattern })}
      />
      {field('seconds', t('web.odds.seconds'))}
      {field('balls', t('web.odds.balls', { most: format.balls }))}
      {refusal}
    </Panel>
  );
}
