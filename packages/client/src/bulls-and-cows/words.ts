import { formatReply, type Clue, type Diagnosis } from '@parlour/engine/internal/bulls-and-cows';
import { list, phrase, t } from '@parlour/messages';

export const PEGS = {
  bull: phrase('screen.bulls.peg.bull'),
  cow: phrase('screen.bulls.peg.cow'),
} as const;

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
): string[] {
  return suspects.map(({ clue, mends }) => {
    const replies = list(mends.map(formatReply), 'or');
    return t('screen.bulls.mend', { clue, guess: clues[clue - 1]!.guess, replies });
  });
}
