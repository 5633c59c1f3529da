import {
  extendingMove,
  INTERVAL_MINUTES,
  rewordingMove,
  type Desk,
} from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import { t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { Ask, type Question } from '../../../screen/dialogs.tsx';
import type { Navigation } from '../../../screen/navigation.ts';
import { Choices } from '../Choices.tsx';
import { draftOf } from '../desk.ts';
import { moveOfInterval } from '../typed-interval.ts';

/** Starts an interval, or offers what can be done with the one that is on. */
export function askInterval(desk: Desk, open: Navigation['open']): ReactElement {
  const { view } = desk.snapshot();
  const { interval } = view;
  const title = t('terminal.interval.title');
  const ask = (
    question: Omit<Question, 'title'>,
    moveOf: (typed: string) => string,
  ): ReactElement => (
    <Ask
      {...question}
      title={title}
      draft={draftOf(view, 'interval')}
      submit={async (typed, { back }) => {
        unwrap(await desk.play(moveOf(typed)));
        back();
      }}
    />
  );
  if (!interval)
    return ask(
      { question: t('terminal.interval.question'), hint: t('terminal.interval.hint') },
      moveOfInterval,
    );
  const rewording = {
    question: t('terminal.interval.message-question'),
    initial: interval.message,
  };
  const choices = [
    {
      label: t('terminal.interval.end'),
      hint: t('terminal.interval.end-hint'),
      run: () => desk.press('resume'),
    },
    {
      label: t('terminal.interval.extend', { minutes: INTERVAL_MINUTES.more }),
      run: () => desk.press(extendingMove(interval)),
    },
    {
      label: t('terminal.interval.reword'),
      run: () => open(ask(rewording, (typed) => rewordingMove(interval, typed))),
    },
  ];
  return <Choices key="interval" title={title} choices={choices} />;
}
