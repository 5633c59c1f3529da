import { shuffle } from '@parlour/rng/shuffle';
import type { WordSource } from '@parlour/rng/stream';
import { allCodes, countCodes } from '../../codes.ts';
import { guessDigits, valueOf, VALUES, type Rules } from '../../rules.ts';
import type { Code } from '../../score.ts';
import { randomCode } from '../../secret.ts';

/** Every code is a guess to consider up to this many, and beyond that a sample is. */
const MOST_GUESSES = 5040;

/** Some of a field's secrets, by number. */
export type Group = readonly number[];

/** A guess by number, and what it is thought to be worth. */
export interface Rating {
  readonly guess: number;
  readonly worth: number;
}

/**
 * The secrets that fit some clues, the guesses to consider, and every reply between them. Both are
 * numbered at random, so that no secret gains from the way in which ties fall.
 */
export class Field {
  /** The guesses. The secrets come first, so a secret's number is also that of guessing it. */
  readonly codes: readonly Code[];
  readonly secrets: Group;
  /** How many replies have been looked up. */
  work = 0;
  /** A row for each guess. A reply is `length` for each bull, plus 1 for each bull or cow. */
  readonly #replies: Uint8Array;
  readonly #counts: Int32Array;

  /** The `extra` guesses are considered even if the rest are a sample. */
  constructor(
    rules: Rules,
    secrets: readonly Code[],
    random: WordSource,
    extra: readonly Code[] = [],
  ) {
    const guesses =
      rules.words || countCodes(rules) > MOST_GUESSES
        ? Array.from({ length: MOST_GUESSES }, () => randomCode(rules, random))
        : shuffle(random, allCodes(rules, guessDigits(rules)));
    this.codes = [...new Set([...shuffle(random, secrets), ...extra, ...guesses])];
    this.secrets = secrets.map((_, number) => number);
    this.#replies = tabulate(this.codes, secrets.length, rules.length);
    this.#counts = new Int32Array(rules.length * (rules.length + 1) + 1);
  }

  /** The groups that a guess leaves. A secret that it hits is in none. */
  split(group: Group, guess: number): Group[] {
    const row = guess * this.secrets.length;
    const groups: number[][] = [];
    for (const secret of group) {
      if (secret !== guess) (groups[this.#replies[row + secret]!] ??= []).push(secret);
    }
    return Object.values(groups);
  }

  /** Whether a guess draws a different reply from each secret of a group. */
  separates(group: Group, guess: number): boolean {
    const row = guess * this.secrets.length;
    return new Set(group.map((secret) => this.#replies[row + secret])).size === group.length;
  }

  /**
   * The `most` best guesses at a group, best first. A hit is worth `hit`, and each group that is left
   * `worthOf` its size. Guesses that are worth the same count once, unless `withTies`.
   */
  rank(
    group: Group,
    hit: number,
    worthOf: (size: number) => number,
    most: number,
    withTies = false,
  ): Rating[] {
    // Whole numbers add up alike in any order, so that equal splits tie.
    const worths = Array.from({ length: group.length + 1 }, (_, size) => inUnits(worthOf(size)));
    const gains = Int32Array.from(group, (_, size) => worths[size + 1]! - worths[size]!);
    const members = Int32Array.from(group);
    const best: Rating[] = [];
    let floor = -1;
    const consider = (guess: number, worth: number): void => {
      if (!withTies && best.some((rating) => rating.worth === worth)) return;
      best.splice(best.findLastIndex((rating) => rating.worth >= worth) + 1, 0, { guess, worth });
      if (best.length > most) best.pop();
      if (best.length === most) floor = best.at(-1)!.worth;
    };
    const [replies, counts, width] = [this.#replies, this.#counts, this.secrets.length];
    for (const guess of group) {
      const worth =
        rate(replies, guess * width, members, gains, counts) - worths[1]! + inUnits(hit);
      if (worth > floor) consider(guess, worth);
    }
    // No other guess can do more than tell all the secrets apart.
    const ceiling = group.length * worths[1]!;
    let guess = 0;
    for (; guess < this.codes.length && floor < ceiling; guess++) {
      const worth = rate(replies, guess * width, members, gains, counts);
      if (worth > floor && !group.includes(guess)) consider(guess, worth);
    }
    this.work += (group.length + guess) * group.length;
    return best.map(({ guess, worth }) => ({ guess, worth: worth / UNITS }));
  }
}

/** Adds up what each secret gains by joining those with its reply. `counts` is left as zeros. */
function rate(
  replies: Uint8Array,
  row: number,
  secrets: Int32Array,
  gains: Int32Array,
  counts: Int32Array,
): number {
  const size = secrets.length;
  let worth = 0;
  for (let at = 0; at < size; at++) {
    worth = (worth + gains[counts[replies[row + secrets[at]!]!]!++]!) | 0;
  }
  if (size < 16) for (let at = 0; at < size; at++) counts[replies[row + secrets[at]!]!] = 0;
  else for (let reply = 0; reply < counts.length; reply++) counts[reply] = 0;
  return worth;
}

/** A hit that is sure to win. Thousands of them add up within 31 bits. */
const UNITS = 2 ** 18;

function inUnits(worth: number): number {
  return Math.round(worth * UNITS);
}

/** The reply to each code from each of the first `secrets` codes. */
function tabulate(codes: readonly Code[], secrets: number, length: number): Uint8Array {
  // What a symbol draws from each secret: in a given place, and when used for a given time.
  const bulls = new Uint8Array(VALUES * length * secrets);
  const shared = new Uint8Array(bulls.length);
  const replies = new Uint8Array(codes.length * secrets);
  const eachSymbol = (code: Code, visit: (bull: number, share: number) => void): void => {
    for (let place = 0; place < length; place++) {
      let use = 0;
      for (let before = 0; before < place; before++) if (code[before] === code[place]) use++;
      const first = valueOf(code[place]!) * length;
      visit((first + place) * secrets, (first + use) * secrets);
    }
  };
  for (let secret = 0; secret < secrets; secret++) {
    eachSymbol(codes[secret]!, (bull, share) => {
      bulls[bull + secret] = length;
      shared[share + secret] = 1;
    });
  }
  codes.forEach((code, guess) =>
    eachSymbol(code, (bull, share) => {
      const row = guess * secrets;
      for (let at = 0; at < secrets; at++)
        replies[row + at]! += bulls[bull + at]! + shared[share + at]!;
    }),
  );
  return replies;
}
