import { GroupWord, LEAST_TERMS, type Kernel, type Scan } from '@parlour/kernel/scan';
import { openStream } from '@parlour/rng/stream';
import type { Code } from '../code.ts';
import { allCodes } from '../codes.ts';
import type { Rules } from '../rules.ts';
import { possibleReplies, type Reply } from '../score.ts';

/** The guesses that hold the same digits in different orders. Their columns are side by side. */
export interface Family {
  /** The lowest of them. */
  readonly code: number;
  readonly firstColumn: number;
  readonly size: number;
}

/** A set of codes in the scan's `set`, with the halves of a 64-bit hash of them. */
export interface Stretch {
  from: number;
  size: number;
  keyLow: number;
  keyHigh: number;
}

/** A reply is packed as the digits shared, plus this for each bull. */
const BULL = 16;

/**
 * Every reply of a rule set. Inside the solver a code is its index in `codes`.
 *
 * A reply is a sum with one term for each place of the secret: 1 if the guess holds that digit as
 * often as the secret has so far, and {@link BULL} more if it holds it in that place. So the table
 * needs a row for each term, not for each secret: 40 rows for `moo`, which stay in the CPU's cache.
 * After the guesses' columns comes one for each family, which counts only the digits shared.
 */
export class ReplyTable {
  readonly length: number;
  /** Ascending. */
  readonly codes: readonly Code[];
  /** `length` digits for each code. */
  readonly digits: Uint8Array;
  /** The digits of each code, as bits. */
  readonly digitMasks: Uint16Array;
  /** Ascending by their lowest codes. */
  readonly families: readonly Family[];
  readonly codeInColumn: Uint16Array;
  /** Every possible reply. The last one wins. */
  readonly replies: readonly Reply[];
  readonly scan: Scan;
  /** A clock that runs alike on every machine: it counts each code that meets 16 columns. */
  work = 0;
  readonly #columnOfCode: Uint16Array;
  readonly #counts: readonly Uint16Array[];
  readonly #occurrences: number;

  /** `alphabet` holds the digits that a guess may use. */
  constructor({ length, repeats }: Rules, alphabet: readonly string[], kernel: Kernel) {
    this.length = length;
    this.#occurrences = repeats ? length : 1;
    this.codes = allCodes({ length, repeats }, alphabet);
    const count = this.codes.length;
    this.digits = new Uint8Array(count * length);
    this.digitMasks = new Uint16Array(count);
    this.codeInColumn = new Uint16Array(count);
    this.#columnOfCode = new Uint16Array(count);
    this.families = this.#sortIntoFamilies();
    this.replies = possibleReplies(length);
    this.scan = kernel({
      codes: count,
      length: Math.max(length, LEAST_TERMS),
      rows: this.#row(length, 0, 0),
      columns: 2 * count + this.families.length,
      widest: count,
      outcomes: this.replies.length + length + 1,
    });
    this.scan.arrays.keys.set(openStream('solver', 'keys').wordsAt(0, 2 * count));
    const { arrays, shape } = this.scan;
    this.#counts = this.replies.map((_, reply) => arrays.counts.subarray(reply * shape.widest));
    this.#listOutcomes();
    for (let code = 0; code < count; code++)
      this.#fillColumn(code, this.#columnOfCode[code]!, BULL);
    this.families.forEach(({ code }, family) => this.#fillColumn(code, count + family, 0));
  }

  /** The index of a code that is known to be legal. */
  indexOf(code: Code): number {
    let [low, high] = [0, this.codes.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.codes[middle]! < code) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The index of a reply that is known to be possible. */
  indexOfReply({ bulls, cows }: Reply): number {
    return this.replies.findIndex((reply) => reply.bulls === bulls && reply.cows === cows);
  }

  /** The digits that occur in a set, as bits. */
  digitsOf({ from, size }: Stretch): number {
    const { set } = this.scan.arrays;
    let digits = 0;
    for (let at = from; at < from + size; at++) digits |= this.digitMasks[set[at]!]!;
    return digits;
  }

  /** Sorts a set by its replies to a guess, and gives each of `groups` its reply's stretch. */
  split(from: number, size: number, guess: number, groups: readonly Stretch[]): void {
    const { outcomes, groups: words } = this.scan.arrays;
    this.work += size;
    this.scan.split(from, size, this.#columnOfCode[guess]!, groups.length);
    for (let reply = 0; reply < groups.length; reply++) {
      const group = groups[reply]!;
      const first = 4 * outcomes[reply]!;
      group.from = words[first + GroupWord.from]!;
      group.size = words[first + GroupWord.size]!;
      group.keyLow = words[first + GroupWord.keyLow]!;
      group.keyHigh = words[first + GroupWord.keyHigh]!;
    }
  }

  /** Makes `candidates` the scan's set. */
  load(candidates: Uint16Array): Stretch {
    const { set, keys } = this.scan.arrays;
    set.set(candidates);
    const keyOf = (half: number): number =>
      candidates.reduce((key, code) => (key + keys[2 * code + half]!) | 0, 0);
    return { from: 0, size: candidates.length, keyLow: keyOf(0), keyHigh: keyOf(1) };
  }

  /** Counts how many codes of a set share 0, 1, 2, … digits with each family. */
  tallyFamilies(from: number, size: number): void {
    const { codes, families, replies, length } = this;
    this.#tally(from, size, codes.length, families.length, replies.length, length + 1);
  }

  /** Counts a set's replies to each guess of a family. */
  tallyFamily(from: number, size: number, family: Family): void {
    this.#tally(from, size, family.firstColumn, family.size, 0, this.replies.length);
  }

  /** Counts a set's replies to `count` scattered guesses, starting at `guesses[first]`. */
  tallyGuesses(
    from: number,
    size: number,
    guesses: ArrayLike<number>,
    first: number,
    count: number,
  ): void {
    const spare = this.codes.length + this.families.length;
    for (let at = 0; at < count; at++) {
      this.scan.copyColumn(this.#columnOfCode[guesses[first + at]!]!, spare + at);
    }
    this.#tally(from, size, spare, count, 0, this.replies.length);
  }

  /** For each column of the last tally, how often it met a reply, or a number of digits shared. */
  counts(outcome: number): Uint16Array {
    return this.#counts[outcome]!;
  }

  /** How many replies have this many bulls and cows together. */
  repliesSharing(digits: number): number {
    return this.scan.arrays.parts[this.replies.length + digits]!;
  }

  #tally(
    from: number,
    size: number,
    column: number,
    columns: number,
    first: number,
    outcomes: number,
  ): void {
    this.work += size * ((columns + 15) >> 4);
    this.scan.tally(from, size, column, columns, first, outcomes);
  }

  #sortIntoFamilies(): Family[] {
    const { codes, length } = this;
    const members = new Map<number, number[]>();
    for (let code = 0; code < codes.length; code++) {
      let key = 0;
      for (let place = 0; place < length; place++) {
        const digit = codes[code]!.charCodeAt(place) - ZERO;
        this.digits[code * length + place] = digit;
        this.digitMasks[code]! |= 1 << digit;
        key += FAMILY_WEIGHTS[digit]!;
      }
      if (!members.get(key)?.push(code)) members.set(key, [code]);
    }
    let column = 0;
    return [...members.values()].map((family) => {
      const firstColumn = column;
      this.codeInColumn.set(family, column);
      for (const code of family) this.#columnOfCode[code] = column++;
      return { code: family[0]!, firstColumn, size: family.length };
    });
  }

  #listOutcomes(): void {
    const { outcomes, parts } = this.scan.arrays;
    const { replies } = this;
    replies.forEach(({ bulls, cows }, reply) => {
      const shared = bulls + cows;
      outcomes[reply] = bulls * BULL + shared;
      parts[reply] = 1;
      outcomes[replies.length + shared] = shared;
      parts[replies.length + shared]!++;
    });
  }

  /** Enters a code as a guess, in `column`, and as a secret. */
  #fillColumn(code: number, column: number, bull: number): void {
    const { length, digits } = this;
    const { arrays, shape } = this.scan;
    const { terms, termsOfCode } = arrays;
    const stride = shape.columns;
    for (let place = 0; place < length; place++) {
      const digit = digits[code * length + place]!;
      let earlier = 0;
      for (let at = 0; at < place; at++) if (digits[code * length + at] === digit) earlier++;
      termsOfCode[code * shape.length + place] = this.#row(place, digit, earlier) * stride;
      for (let at = earlier; at < length; at++) {
        terms[this.#row(at, digit, earlier) * stride + column]!++;
      }
      for (let seen = 0; seen <= place && seen < this.#occurrences; seen++) {
        terms[this.#row(place, digit, seen) * stride + column]! += bull;
      }
    }
  }

  /** The row for a secret that has `digit` at `place`, and `earlier` more of it before that. */
  #row(place: number, digit: number, earlier: number): number {
    const rowsBefore = this.#occurrences === 1 ? place : (place * (place + 1)) / 2;
    return 1 + (rowsBefore + earlier) * 10 + digit;
  }
}

const ZERO = '0'.charCodeAt(0);

/** Summed over a code's digits, these give a number that only its own family shares. */
export const FAMILY_WEIGHTS = Array.from({ length: 10 }, (_, digit) => 11 ** digit);
