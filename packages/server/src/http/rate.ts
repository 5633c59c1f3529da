import { errorOf } from '@parlour/engine/internal/shared';
import type { Phrase } from '@parlour/messages';
import { LRUCache } from 'lru-cache';

const MOST_KEYS = 100_000;

/** Counts something for each key, in windows of fixed length and in bounded memory. */
export class Rate {
  readonly #windows = new LRUCache<string, { count: number; endsAt: number }>({ max: MOST_KEYS });
  readonly #most: number;
  readonly #windowMs: number;
  readonly #refusal: Phrase;
  readonly #now: () => Date;

  /** `refusal` is thrown once a key has had `most` in `minutes`. */
  constructor(most: number, minutes: number, refusal: Phrase, now: () => Date) {
    this.#most = most;
    this.#windowMs = 60_000 * minutes;
    this.#refusal = refusal;
    this.#now = now;
  }

  /** Counts one, or throws the refusal. The returned function takes the count back. */
  spend(key: string): () => void {
    const time = this.#now().getTime();
    const held = this.#windows.get(key);
    const window = held && held.endsAt > time ? held : { count: 0, endsAt: time + this.#windowMs };
    if (window.count >= this.#most) throw errorOf('too-fast', this.#refusal);
    window.count++;
    this.#windows.set(key, window);
    return () => void window.count--;
  }
}
