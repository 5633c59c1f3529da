import { checkWhole } from './arguments.ts';
import type { Stream, WordSource } from './stream.ts';

// Faster forms of `nextWord`, `integerBelow` and `shuffle`, for loops that run millions of times.
// Printed 90-ball strips depend on the results of `Die` and `Shuffler`: they must never change.

const WORDS_PER_READ = 16_384;

/** A die uses 31 bits of a word, which JavaScript engines handle as a small integer. */
const DIE_VALUES = 2 ** 31;

/** Up to this many outcomes share a word, so that at most 1 word in 32 is rejected. */
const MOST_SIDES = 2 ** 26;

/** A stream's words in order, read in large pieces. */
export class BulkWords implements WordSource {
  readonly #stream: Stream;
  #words: Uint32Array = new Uint32Array(0);
  #used = 0;
  #reads = 0;

  constructor(stream: Stream) {
    this.#stream = stream;
  }

  nextWord(): number {
    if (this.#used === this.#words.length) {
      this.#words = this.#stream.wordsAt(WORDS_PER_READ * this.#reads++, WORDS_PER_READ);
      this.#used = 0;
    }
    return this.#words[this.#used++]!;
  }
}

/** Uniform integers below one bound, by rejection. */
export class Die {
  readonly #sides: number;
  readonly #highest: number;

  constructor(sides: number) {
    checkWhole(sides, 'a number of sides', 1, DIE_VALUES);
    this.#sides = sides | 0;
    this.#highest = (DIE_VALUES - 1 - (DIE_VALUES % sides)) | 0;
  }

  roll(source: WordSource): number {
    for (;;) {
      const value = source.nextWord() >>> 1;
      if (value <= this.#highest) return value % this.#sides;
    }
  }
}

/** Fisher–Yates from the front, in place, taking several swaps from each word. */
export class Shuffler {
  readonly #size: number;
  /** Each die settles the places before its `end`, as the digits of a mixed-radix number. */
  readonly #rolls: { die: Die; end: number }[] = [];

  /** Shuffles the first `size` items of an array, stopping once `places` of them are settled. */
  constructor(size: number, places: number = Math.max(0, size - 1)) {
    checkWhole(size, 'a size', 0, DIE_VALUES);
    checkWhole(places, 'a number of places', 0, size);
    this.#size = size;
    for (let end = 0; end < places;) {
      let sides = size - end++;
      while (end < places && sides * (size - end) <= MOST_SIDES) sides *= size - end++;
      this.#rolls.push({ die: new Die(sides), end });
    }
  }

  shuffle(source: WordSource, items: Uint8Array | Uint16Array): void {
    if (!(items.length >= this.#size)) checkWhole(items.length, 'a number of items', this.#size);
    let place = 0;
    for (const { die, end } of this.#rolls) {
      for (let digits = die.roll(source); place < end; place++) {
        const choices = this.#size - place;
        const rest = (digits / choices) | 0;
        const other = place + digits - rest * choices;
        const picked = items[other]!;
        items[other] = items[place]!;
        items[place] = picked;
        digits = rest;
      }
    }
  }
}
