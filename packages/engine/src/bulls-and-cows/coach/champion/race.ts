import type { Field, Group, Rating } from './field.ts';
import type { Pace } from './pace.ts';

/** What a hit is worth with the next guess, with the one after it, and so on. They never rise. */
export type Stakes = readonly number[];

/** The most guesses that are played out: for the move itself, and at each later turn. */
const FIRST_WIDTH = 24;
const LATER_WIDTH = 3;
/** No further guess is played out after this many look-ups: about a third of a second. */
const PATIENCE = 45_000_000;
/** Smaller groups are rated well enough, and larger ones cost too much: only one guess is played out. */
const WIDENED = { from: 10, to: 60 };
/** Hits that are worth less than this are estimated and not played out. */
const SLIGHT = 0.003;
const ROUNDING = 1e-6;

/** The guesses at a group that promise most at the typical pace. */
export function promising(
  field: Field,
  pace: Pace,
  group: Group,
  [hit = 0, ...later]: Stakes,
  most: number,
  withTies = false,
): Rating[] {
  const worthOf = (size: number): number =>
    size && size * later.reduce((sum, stake, guess) => sum + stake * pace(size)[guess]!, 0);
  return field.rank(group, hit, worthOf, most, withTies);
}

/**
 * The guess that wins most over all the field's secrets, of those that there is time to play out.
 * `steady` is the one to beat.
 */
export function bestBet(field: Field, pace: Pace, stakes: Stakes, steady: number): number {
  const worthAfter = (group: Group, guess: number, [hit = 0, ...later]: Stakes): number => {
    const groups = field.split(group, guess);
    if (groups[0]?.length === group.length) return 0;
    return groups.reduce(
      (sum, rest) => sum + worthOf(rest, later),
      group.includes(guess) ? hit : 0,
    );
  };
  const worthOf = (group: Group, stakes: Stakes): number => {
    const [now = 0, next = 0] = stakes;
    const utmost = now + (group.length - 1) * next;
    if (group.length <= 2 || group.some((guess) => field.separates(group, guess))) return utmost;
    const isWide = group.length >= WIDENED.from && group.length <= WIDENED.to;
    const contenders = promising(field, pace, group, stakes, isWide ? LATER_WIDTH : 1);
    if (next < SLIGHT) return contenders[0]!.worth;
    return Math.max(...contenders.map(({ guess }) => worthAfter(group, guess, stakes)));
  };

  const { secrets } = field;
  const guesses = promising(field, pace, secrets, stakes, FIRST_WIDTH).map(({ guess }) => guess);
  let best = { guess: steady, worth: -1 };
  for (const guess of new Set([steady, ...guesses])) {
    if (field.work > PATIENCE) break;
    const worth = worthAfter(secrets, guess, stakes);
    if (worth > best.worth + ROUNDING) best = { guess, worth };
  }
  return best.guess;
}
