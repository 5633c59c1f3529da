import { formatReply, type Clue, type Diagnosis } from '@parlour/engine/internal/bulls-and-cows';
import { list, phrase, t, type Phrase } from '@parlour/messages';
import { writeCode } from './colour-words.ts';
import type { Colours } from './colours.ts';

/** What a bull and a cow mean, where a code's parts are of this kind. */
export function describePegs(kind: string): Record<'bull' | 'cow', Phrase> {
  return {
    bull: phrase('screen.bulls.peg.bull', { kind }),
    cow: phrase('screen.bulls.peg.cow', { kind }),
  };
}

export const DUEL_GOAL = phrase('screen.bulls.duel.goal');

export const DUEL_RULES = phrase('screen.bulls.duel.rules', { goal: DUEL_GOAL });

export const FAIR_COMPUTER = phrase('screen.bulls.duel.fair-computer');

export const HIDDEN_SECRET = phrase('screen.bulls.duel.hidden-secret');

export const MATCH_RULES = phrase('screen.bulls.duel.match-rules', { rules: DUEL_RULES });

export const LEAVING = phrase('screen.bulls.duel.leaving');

/** A line for each clue that could be wrong, with the replies that would mend it. */
export function describeMends(
  { suspects }: Pick<Diagnosis, 'suspects'>,
  clues: readonly Clue[],
  colours?: Colours,
): string[] {
  return suspects.map(({ clue, mends }) => {
    const replies = list(mends.map(formatReply), 'or');
    const guess = writeCode(colours, clues[clue - 1]!.guess);
    return t('screen.bulls.mend', { clue, guess, replies });
  });
}
