import type { Seat } from '@parlour/engine';
import {
  formatReply,
  otherSeat,
  PLAYER,
  type Clue,
  type Diagnosis,
  type DuelView,
  type MatchView,
} from '@parlour/engine/internal/bulls-and-cows';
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

/** Which seat of a match is the reader's, if either is. */
interface Seated {
  readonly you?: Seat | undefined;
}

/** Cuts a name to the one short line that a board has for it. */
const LONG_NAME = /^(.{11}).{2,}/su;

/** A view whose sides have short names that differ, with "You" for `seat`. */
export function namedFor(view: MatchView, seat?: Seat): MatchView & Seated {
  const names = view.sides.map(({ name }, index) =>
    index === seat ? t('screen.bulls.duel.you') : name.replace(LONG_NAME, '$1…'),
  );
  const sides = view.sides.map((side, index) => ({
    ...side,
    name:
      names[0] === names[1] && index !== seat ? `${names[index]} (${index + 1})` : names[index]!,
  }));
  return { ...view, sides, you: seat };
}

/** The duels won, from one seat: "You 2, Anna 1". */
export function describeScore({ sides, wins }: MatchView, seat: Seat): string {
  const other = otherSeat(seat);
  return t('screen.bulls.duel.score', {
    own: wins[seat]!,
    name: sides[other]!.name,
    other: wins[other]!,
  });
}

/** The words over the secret that `guesser` is after, as `viewer` reads them. */
export function labelSecret(view: DuelView & Seated, guesser: Seat, viewer: Seat): string {
  // Friends at one keyboard are both named, and neither is "You".
  const you = view.opponent === 'friend' ? view.you : PLAYER;
  return guesser !== viewer && viewer === you
    ? t('screen.bulls.duel.your-secret')
    : t('screen.bulls.duel.to-crack');
}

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
