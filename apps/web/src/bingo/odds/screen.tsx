'use client';

import {
  describeOdds,
  FORMATS,
  prizesOf,
  type PacedQuestion,
} from '@parlour/engine/internal/bingo';
import type { ReactNode } from 'react';
import { BadLink } from '../../play/bad-link.tsx';
import { Heading, WideLayout } from '../../play/layout.tsx';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Details, Headline } from './answer.tsx';
import { Confirm } from './confirm.tsx';
import styles from './odds.module.css';
import { Question, TicketSlider } from './question.tsx';
import { useOdds } from './use-odds.ts';
import { useQuestion } from './use-question.ts';

export function OddsScreen(): ReactNode {
  const { question, change } = useQuestion();
  if (!question.ok) return <BadLink problem={question.problem} />;
  return <Answered question={question.value} onChange={change} />;
}

function Answered({
  question,
  onChange,
}: {
  question: PacedQuestion;
  onChange: (question: PacedQuestion) => void;
}): ReactNode {
  const { answer, status, retry } = useOdds(question);
  const { seconds } = question;
  const current = status === 'done' ? answer : undefined;
  const heading = (
    <Heading title="Bingo odds" summary="How long will a game take, and will it tie?">
      <About />
    </Heading>
  );
  return (
    <WideLayout heading={heading}>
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
        <div className={styles.side}>
          <div className={styles.question}>
            <Question question={question} onChange={onChange} />
          </div>
          <Confirm
            key={`${question.format} ${question.pattern} ${question.tickets}`}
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
