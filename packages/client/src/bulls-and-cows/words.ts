import type { Seat } from '@parlour/engine';
import {
  formatReply,
  otherSeat,
  type Clue,
  type Diagnosis,
  type DuelView,
  type MatchView,
} from '@parlour/engine/internal/bulls-and-cows';
import { listed } from '@parlour/engine/internal/shared';

export const PEGS = {
  bull: 'a right digit in the right place',
  cow: 'a right digit in another place',
} as const;

export const DUEL_GOAL = "The first to crack the other's wins.";

export const DUEL_RULES = `Each side guards a secret, and you guess in turn. ${DUEL_GOAL} You take turns to start.`;

export const FAIR_COMPUTER = 'The computer sees only its own clues.';

export const HIDDEN_SECRET = 'It stays hidden until the end.';

export const MATCH_RULES = `${DUEL_RULES} The server holds the secrets and scores the guesses. Your notes stay on this device.`;

export const LEAVING = 'It ends for both of you, and an unfinished duel is lost.';

/** Cuts a name to the one short line that a board has for it. */
const LONG_NAME = /^(.{11}).{2,}/su;

/** A view whose sides have short names that differ, with "You" for `seat`. */
export function namedFor(view: MatchView, seat?: Seat): MatchView {
  const names = view.sides.map(({ name }, index) =>
    index === seat ? 'You' : name.replace(LONG_NAME, '$1…'),
  );
  const sides = view.sides.map((side, index) => ({
    ...side,
    name:
      names[0] === names[1] && index !== seat ? `${names[index]} (${index + 1})` : names[index]!,
  }));
  return { ...view, sides };
}

/** The duels won, from one seat: "You 2, Anna 1". */
export function describeScore({ sides, wins }: MatchView, seat: Seat): string {
  const other = otherSeat(seat);
  return `You ${wins[seat]}, ${sides[other]!.name} ${wins[other]}`;
}

/** The words over the secret that `guesser` is after, as `viewer` reads them. */
export function labelSecret({ sides }: DuelView, guesser: Seat, viewer: Seat): string {
  // Friends at one keyboard are both named, and neither is "You".
  return guesser !== viewer && sides[viewer]!.name === 'You' ? 'your secret' : 'to crack';
}

/** A line for each clue that could be wrong, with the replies that would mend it. */
export function describeMends({ suspects }: Diagnosis, clues: readonly Clue[]): string[] {
  return suspects.map(({ clue, mends }) => {
    const replies = listed(mends.map(formatReply), 'or');
    return `Clue ${clue}: ${clues[clue - 1]!.guess} would fit as ${replies}.`;
  });
}
