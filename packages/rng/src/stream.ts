import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { checkText, checkWhole } from './arguments.ts';
import { SEED_LENGTH, spellSeed, type Seed } from './seed.ts';

/** Anything that hands out uniformly random 32-bit words. */
export interface WordSource {
  nextWord(): number;
}

const WORDS_PER_BLOCK = 16;
const BUFFERED_WORDS = 4 * WORDS_PER_BLOCK;
const KEY_BYTES = 32;
const NONCE = new Uint8Array(12);

/** A ChaCha20 keystream (RFC 8439, zero nonce), read as little-endian 32-bit words. */
export class Stream implements WordSource {
  readonly #key: Uint8Array;
  #buffer: Uint32Array = new Uint32Array(0);
  #used = 0;
  #nextOffset = 0;

  /** Opens the keystream of a 32-byte key. Games use {@link openStream}. */
  constructor(key: Uint8Array) {
    if (!(key instanceof Uint8Array) || key.length !== KEY_BYTES) {
      throw new TypeError(`Expected a key of ${KEY_BYTES} bytes; openStream takes a seed.`);
    }
    this.#key = key;
  }

  /** The next word in order. */
  nextWord(): number {
    if (this.#used === this.#buffer.length) {
      // Most streams, such as a secret's, never need a second block.
      const count = this.#nextOffset === 0 ? WORDS_PER_BLOCK : BUFFERED_WORDS;
      this.#buffer = this.wordsAt(this.#nextOffset, count);
      this.#nextOffset += count;
      this.#used = 0;
    }
    return this.#buffer[this.#used++]!;
  }

  /** Reads `count` words from any offset, without moving `nextWord`. Large reads are far faster. */
  wordsAt(offset: number, count: number): Uint32Array {
    checkWhole(offset, 'an offset', 0);
    checkWhole(count, 'a count of words', 0);
    const skipped = offset % WORDS_PER_BLOCK;
    const words = new Uint32Array(skipped + count);
    const bytes = new Uint8Array(words.buffer);
    chacha20(this.#key, NONCE, bytes, bytes, Math.floor(offset / WORDS_PER_BLOCK));
    return words.subarray(skipped);
  }
}

/**
 * The stream for one purpose of a seed. Labels are independent of each other, so dealing one more
 * ticket never changes the balls. Printed cards depend on this derivation: it must never change.
 */
export function openStream(seed: Seed, label: string): Stream {
  checkText(seed, 'a seed');
  checkText(label, 'a label');
  // Keyboards differ in how they compose "õ"; both spellings must give the same game.
  const identity = JSON.stringify(['parlour', seed.normalize('NFC'), label]);
  return new Stream(sha256(utf8ToBytes(identity)));
}

/** A new seed that follows from a seed and a label, and reveals neither. */
export function deriveSeed(seed: Seed, label: string): Seed {
  return spellSeed(openStream(seed, label).wordsAt(0, SEED_LENGTH));
}
