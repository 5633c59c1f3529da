import type { Group } from './group.ts';

const ENTRY_WORDS = 4;
/** A bucket fills one 64-byte line of the CPU's cache. */
const BUCKET_WORDS = 4 * ENTRY_WORDS;
/** So few that the cache grows before the search is compiled, which a first growth would undo. */
const FIRST_WORDS = 2 ** 7 * ENTRY_WORDS;

/** The most memory that a search's cache takes, in bytes. */
export const MAX_CACHE_BYTES = 64 * 1024 * 1024;

/**
 * What is known of the sets met so far, since different guesses often lead to the same set. It
 * starts small and doubles up to its limit; after that, small sets, which are cheap to work out
 * again, make way for new ones.
 *
 * An entry is four words: the key's halves, `guessesLeft | bound`, and
 * `guess | stage | mostGroups`.
 */
export class Cache {
  readonly #maxWords: number;
  #words: Int32Array;
  #stored = 0;

  constructor(maxBytes: number = MAX_CACHE_BYTES) {
    this.#maxWords = maxBytes / Int32Array.BYTES_PER_ELEMENT;
    this.#words = new Int32Array(Math.min(FIRST_WORDS, this.#maxWords));
  }

  /** Adds what is known of a group to it. */
  recall(group: Group): void {
    const words = this.#words;
    const bucket = (group.keyLow * BUCKET_WORDS) & (words.length - 1);
    for (let at = bucket; at < bucket + BUCKET_WORDS; at += ENTRY_WORDS) {
      if (!holds(words, at, group)) continue;
      group.bound = Math.max(group.bound, words[at + 2]! & BOUND_MASK);
      group.guess = words[at + 3]! >>> 16;
      group.stage = (words[at + 3]! >>> 8) & 0xff;
      group.mostGroups = Math.min(group.mostGroups, words[at + 3]! & 0xff);
      return;
    }
  }

  /** Keeps what is known of a group. */
  store(group: Group): void {
    const words = this.#words;
    const bucket = (group.keyLow * BUCKET_WORDS) & (words.length - 1);
    let at = bucket;
    for (let entry = bucket; entry < bucket + BUCKET_WORDS; entry += ENTRY_WORDS) {
      if (holds(words, entry, group)) {
        at = entry;
        break;
      }
      if ((words[entry + 2]! & BOUND_MASK) < (words[at + 2]! & BOUND_MASK)) at = entry;
    }
    if (words[at + 2] === 0) this.#stored++;
    words[at] = group.keyLow;
    words[at + 1] = group.keyHigh;
    words[at + 2] = (group.guessesLeft << BOUND_BITS) | group.bound;
    words[at + 3] = (group.guess << 16) | (group.stage << 8) | group.mostGroups;
    const isHalfFull = 2 * this.#stored * ENTRY_WORDS > words.length;
    if (isHalfFull && words.length < this.#maxWords) this.#grow();
  }

  /** Each bucket splits in two, so every entry can keep its place within its bucket. */
  #grow(): void {
    const old = this.#words;
    const words = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += ENTRY_WORDS) {
      const to = ((old[at]! * BUCKET_WORDS) & (words.length - 1)) + (at % BUCKET_WORDS);
      if (old[at + 2] === 0) continue;
      for (let word = 0; word < ENTRY_WORDS; word++) words[to + word] = old[at + word]!;
    }
    this.#words = words;
  }
}

const BOUND_BITS = 25;
const BOUND_MASK = 2 ** BOUND_BITS - 1;

function holds(words: Int32Array, at: number, group: Group): boolean {
  return (
    words[at] === group.keyLow &&
    words[at + 1] === group.keyHigh &&
    words[at + 2]! >>> BOUND_BITS === group.guessesLeft
  );
}
