import { GroupWord, LEAST_TERMS, type Kernel, type Scan } from '@parlour/kernel/scan';
import type { Index } from '@parlour/kernel/search';
import { openSymmetry, type Symmetry } from '@parlour/kernel/symmetry';
import { allCodes } from '../codes.ts';
import { valueOf, type Rules } from '../rules.ts';
import { possibleReplies, type Code, type Reply } from '../score.ts';

/** The guesses that hold the same digits in different orders. Their columns are side by side. */
interface Family {
  /** The lowest of them. */
  readonly code: number;
  readonly firstColumn: number;
  readonly size: number;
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
  /** The digits that a guess may use. */
  readonly alphabet: readonly string[];
  /** Ascending. */
  readonly codes: readonly Code[];
  /** The digits of each code, as bits. */
  readonly digitMasks: Uint16Array;
  /** Ascending by their lowest codes. */
  readonly families: readonly Family[];
  readonly codeInColumn: Uint16Array;
  /** Every possible reply. The last one wins. */
  readonly replies: readonly Reply[];
  readonly scan: Scan;
  readonly symmetry: Symmetry;
  /** `length` digits for each code. */
  readonly #digits: Uint8Array;
  readonly #columnOfCode: Uint16Array;
  readonly #counts: readonly Uint16Array[];
  readonly #occurrences: number;
  /** The value of the highest digit, plus one. */
  readonly #radix: number;

  constructor(
    { length, repeats }: Rules,
    alphabet: readonly string[],
    openScan: Kernel['openScan'],
  ) {
    this.length = length;
    this.alphabet = alphabet;
    this.#occurrences = repeats ? length : 1;
    this.#radix = valueOf(alphabet.at(-1)!) + 1;
    this.codes = allCodes({ length, repeats }, alphabet);
    const count = this.codes.length;
    this.#digits = new Uint8Array(count * length);
    this.digitMasks = new Uint16Array(count);
    this.codeInColumn = new Uint16Array(count);
    this.#columnOfCode = new Uint16Array(count);
    this.families = this.#sortIntoFamilies();
    this.symmetry = openSymmetry(this.#digits, placeOrders(length));
    this.replies = possibleReplies(length);
    this.scan = openScan({
      codes: count,
      length: Math.max(length, LEAST_TERMS),
      rows: this.#row(length, 0, 0),
      columns: 2 * count + this.families.length,
      widest: count,
      outcomes: this.replies.length + length + 1,
    });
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

  /** What the kernel's search needs to know of the columns. */
  get index(): Index {
    const { length, digitMasks, codeInColumn, families, codes } = this;
    const familyStarts = Uint16Array.from([...families.map((it) => it.firstColumn), codes.length]);
    const [replies, columnOfCode] = [this.replies.length, this.#columnOfCode];
    return { length, replies, digitMasks, columnOfCode, codeInColumn, familyStarts };
  }

  /** The digits that occur in some codes, as bits. */
  digitsOf(codes: Uint16Array): number {
    let digits = 0;
    for (let at = 0; at < codes.length; at++) digits |= this.digitMasks[codes[at]!]!;
    return digits;
  }

  /** The codes that give each reply to a guess, in their order, unless none does. */
  split(codes: Uint16Array, guess: number): (Uint16Array | undefined)[] {
    const { set, outcomes, groups } = this.scan.arrays;
    set.set(codes);
    this.scan.split(0, codes.length, this.#columnOfCode[guess]!, this.replies.length);
    return this.replies.map((_, reply) => {
      const from = groups[4 * outcomes[reply]! + GroupWord.from]!;
      const size = groups[4 * outcomes[reply]! + GroupWord.size]!;
      return size > 0 ? set.slice(from, from + size) : undefined;
    });
  }

  /** Counts the replies of the first `size` codes of the scan's set to some guesses. */
  tallyGuesses(size: number, guesses: ArrayLike<number>): void {
    const spare = this.codes.length + this.families.length;
    for (let at = 0; at < guesses.length; at++) {
      this.scan.copyColumn(this.#columnOfCode[guesses[at]!]!, spare + at);
    }
    this.scan.tally(0, size, spare, guesses.length, 0, this.replies.length);
  }

  /** For each column of the last tally, how often it met a reply. */
  counts(reply: number): Uint16Array {
    return this.#counts[reply]!;
  }

  #sortIntoFamilies(): Family[] {
    const { codes, length } = this;
    // Summed over a code's digits, these give a number that only its own family shares.
    const weights = Array.from({ length: this.#radix }, (_, digit) => (length + 1) ** digit);
    const members = new Map<number, number[]>();
    for (let code = 0; code < codes.length; code++) {
      let key = 0;
      for (let place = 0; place < length; place++) {
        const digit = valueOf(codes[code]![place]!);
        this.#digits[code * length + place] = digit;
        this.digitMasks[code]! |= 1 << digit;
        key += weights[digit]!;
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
    const { length } = this;
    const digits = this.#digits;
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
    return 1 + (rowsBefore + earlier) * this.#radix + digit;
  }
}

/** Longer codes have too many orders to try, so only their first places are reordered. */
const MOST_PLACES_REORDERED = 6;

/** Orders of the places, the unchanged one first. */
export function placeOrders(length: number): number[][] {
  if (length === 0) return [[]];
  const last = length - 1;
  const positions = length > MOST_PLACES_REORDERED ? 1 : length;
  return placeOrders(last).flatMap((order) =>
    Array.from({ length: positions }, (_, back) => order.toSpliced(last - back, 0, last)),
  );
}

/** A set of digits as the kernel takes it. */
export function bitsOf(digits: readonly string[]): number {
  return digits.reduce((bits, digit) => bits | (1 << valueOf(digit)), 0);
}
