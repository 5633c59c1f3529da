import { list, phrase, type Phrase, type Words } from '@parlour/messages';
import { visitCandidates, wordsThatFit } from '../candidates.ts';
import { kindOf, secretDigits, valueOf, type Rules } from '../rules.ts';
import type { Clue } from '../score.ts';

/** What every secret that fits some clues has in common. A digit is its index among the rules' own, and a set of them is a bit mask. */
interface Survey {
  /** The digits that each place can hold. */
  readonly places: number[];
  /** The fewest times that each digit appears. */
  readonly fewest: number[];
  /** Every set of digits that a secret is made of. */
  readonly sets: Set<number>;
}

/** A sentence about half the alphabet helps nobody. */
const LARGEST_GROUP = 10;

/**
 * Sentences that are true of every secret that fits the clues, the most telling first. What the
 * last clue revealed comes before what was already known.
 */
export function deduce(rules: Rules, clues: readonly Clue[]): Phrase[] {
  if (clues.length === 0) return [];
  const earlier = clues.length > 1 ? statements(rules, clues.slice(0, -1)) : [];
  const known = new Set(earlier.map((statement) => JSON.stringify(statement)));
  const isKnown = (statement: Phrase): number => Number(known.has(JSON.stringify(statement)));
  return statements(rules, clues).sort((a, b) => isKnown(a) - isKnown(b));
}

function statements(rules: Rules, clues: readonly Clue[]): Phrase[] {
  const { places, fewest, sets } = survey(rules, clues);
  if (sets.size === 0) return [];
  const [symbols, kind] = [secretDigits(rules), kindOf(rules)];
  const digits = [...symbols.keys()];
  const name = (digit: number): string => symbols[digit]!;
  const named = (some: readonly number[], joint?: 'or'): Words => list(some.map(name), joint);
  const choices = places.map((mask) => digits.filter((digit) => mask & (1 << digit)));
  const placesOf = (digit: number): number[] =>
    choices.flatMap((choice, place) => (choice.includes(digit) ? [place] : []));

  const settled = choices.flatMap((choice) => (choice.length === 1 ? choice : []));
  const absent = digits.filter((digit) => placesOf(digit).length === 0);
  const present = digits.filter((digit) => fewest[digit]! > 0 && !settled.includes(digit));
  const open = digits.filter((digit) => fewest[digit] === 0 && !absent.includes(digit));
  const unsettled = choices.flatMap((choice, place) => (choice.length > 1 ? [place] : []));
  const ordinal = (place: number): Phrase => phrase('coach.place', { place: place + 1 });
  const barred = (digit: number): Phrase[] =>
    unsettled.filter((place) => !choices[place]!.includes(digit)).map(ordinal);

  return [
    absent.length > 0 && phrase('coach.absent', { digits: named(absent), count: absent.length }),
    present.length > 0 &&
      phrase('coach.present', { digits: named(present), count: present.length }),
    ...choices.map(
      (choice, place) =>
        choice.length === 1 &&
        phrase('coach.settled', { digit: name(choice[0]!), place: ordinal(place) }),
    ),
    ...fewest.map(
      (times, digit) => times > 1 && phrase('coach.repeated', { digit: name(digit), times }),
    ),
    ...choices.map(
      (choice, place) =>
        choice.length === 2 &&
        phrase('coach.either', { place: ordinal(place), kind, digits: named(choice, 'or') }),
    ),
    ...groupsOf(open, clues, name).map((group) => describeGroup(group, sets, named(group), kind)),
    ...present.map(
      (digit) =>
        barred(digit).length > 0 &&
        phrase('coach.barred', { digit: name(digit), places: list(barred(digit), 'or') }),
    ),
  ].filter((statement) => statement !== false);
}

function survey(rules: Rules, clues: readonly Clue[]): Survey {
  const places = new Array<number>(rules.length).fill(0);
  const fewest = new Array<number>(rules.symbols).fill(rules.length);
  const sets = new Set<number>();
  const times = new Uint8Array(rules.symbols);
  const lowest = valueOf(secretDigits(rules)[0]!);
  const include = (digits: ArrayLike<number>): void => {
    let set = 0;
    for (let place = 0; place < digits.length; place++) {
      const digit = digits[place]! - lowest;
      places[place]! |= 1 << digit;
      set |= 1 << digit;
      times[digit]!++;
    }
    sets.add(set);
    for (let digit = 0; digit < times.length; digit++) {
      fewest[digit] = Math.min(fewest[digit]!, times[digit]!);
      times[digit] = 0;
    }
  };
  visitCandidates(rules, clues, include);
  // A deduction must hold even if a person chose a rare word.
  for (const word of rules.words ? wordsThatFit(rules, clues).rarer : []) {
    include(Array.from(word, valueOf));
  }
  return { places, fewest, sets };
}

/** Digits that have always been guessed together or left out together, the untried ones first. */
function groupsOf(
  digits: readonly number[],
  clues: readonly Clue[],
  name: (digit: number) => string,
): number[][] {
  const groups = new Map<string, number[]>();
  for (const digit of digits) {
    const history = clues.map(({ guess }) => guess.includes(name(digit))).join();
    groups.set(history, [...(groups.get(history) ?? []), digit]);
  }
  const isUntried = (group: number[]): number =>
    Number(clues.every(({ guess }) => !guess.includes(name(group[0]!))));
  return [...groups.values()]
    .filter((group) => group.length > 1 && group.length <= LARGEST_GROUP)
    .sort((a, b) => isUntried(b) - isUntried(a) || a.length - b.length);
}

function describeGroup(
  group: readonly number[],
  sets: ReadonlySet<number>,
  digits: Words,
  kind: string,
): Phrase | false {
  const counts = [...sets].map((set) => group.filter((digit) => set & (1 << digit)).length);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const sentence = (bound: 'exactly' | 'least' | 'most', count: number): Phrase =>
    phrase('coach.group', { bound, count, digits, kind });
  if (least === most) return sentence('exactly', least);
  if (least > 0) return sentence('least', least);
  return most < group.length && sentence('most', most);
}
