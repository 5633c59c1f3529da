import { isDeepStrictEqual } from 'node:util';
import { ballName, formatOf } from '@parlour/engine/internal/bingo';
import {
  countCalls,
  judgeMarks,
  nightMove,
  type NightView,
  type WaitingClaim,
} from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import { describeShouts, questionsOf, spellCard } from './deck-words.ts';

/** What a call has shown so far. */
interface Step {
  readonly text: string;
  readonly isOpen: boolean;
}

/** The calls that were taken back, made or answered between two views of a deck's game. */
export function narrateCalls(earlier: NightView, view: NightView): string[] {
  const [before, now] = [stepsOf(earlier), stepsOf(view)];
  const isAnswered = (at: number): boolean => before[at]?.isOpen === true && !now[at]!.isOpen;
  const changed = before.findIndex(
    (step, at) => !now[at] || !(isAnswered(at) || isDeepStrictEqual(step, now[at])),
  );
  const kept = changed < 0 ? before.length : changed;
  return [
    ...before.slice(kept).map(({ text }) => t('terminal.desk.narrate.took-back', { ball: text })),
    ...now.flatMap(({ text }, at) => {
      if (at >= kept) return t('terminal.desk.call', { call: at + 1, ball: text });
      return isAnswered(at) ? t('terminal.deck.answer', { call: at + 1, face: text }) : [];
    }),
  ];
}

export function describeOpen(view: NightView): string[] {
  const first = countCalls(view) - (view.asked?.length ?? 0) + 1;
  return questionsOf(view).map((ball, at) => t('terminal.desk.call', { call: first + at, ball }));
}

function stepsOf(view: NightView): Step[] {
  const format = formatOf(view);
  return [
    ...view.called.map((ball) => ({ text: ballName(format, ball), isOpen: false })),
    ...questionsOf(view).map((text) => ({ text, isOpen: true })),
  ];
}

/** The claims that have come to wait, or have come to nothing. A guest hears only of their own. */
export function narrateShouts(earlier: NightView | undefined, view: NightView): string[] {
  if (view.you || view.closed) return [];
  const isNew = <Entry>(known: readonly Entry[] = []) => {
    return (entry: Entry): boolean => !known.some((old) => isDeepStrictEqual(old, entry));
  };
  const refused = earlier ? (view.refused ?? []).filter(isNew(earlier.refused)) : [];
  return [
    ...refused.map(({ serial }) => t('terminal.deck.no-bingo', { serial })),
    ...(view.shouts ?? [])
      .filter(isNew(earlier?.shouts))
      .flatMap((one) => describeShout(view, one)),
  ];
}

function describeShout(view: NightView, shout: WaitingClaim): string[] {
  const { serial, marks } = shout;
  const [accept, decline] = [nightMove('accept', serial), nightMove('decline', serial)];
  const heard = describeShouts({ shouts: [shout] })!;
  if (!view.noCaller) return [`${heard} ${t('terminal.deck.shout-waits')}`];
  const isJudge = view.host ?? view.helper?.role === 'checker';
  return [
    heard,
    ...(marks ? spellCard(judgeMarks(view, serial, marks).card) : []),
    ...(isJudge ? [t('terminal.deck.line.settle', { accept, decline })] : []),
  ];
}
