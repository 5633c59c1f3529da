import { fieldsOf, type Store } from '@parlour/engine';
import pLimit from 'p-limit';
import type { Drafts } from '../screens/drafts.ts';

/** Each try that fails is another window's that succeeded. */
const TRIES = 20;

/** A store that never fails: what the real one refuses waits among `spare`, until it next takes it. */
export class SeatStore {
  readonly #store: Store;
  readonly #spare: Drafts;
  readonly #queue = pLimit(1);

  constructor(store: Store, spare: Drafts) {
    this.#store = store;
    this.#spare = spare;
  }

  isSaved(key: string): boolean {
    return this.#spareText(key) === undefined;
  }

  load(key: string): Promise<string | undefined> {
    return this.#queue(() => this.#spareText(key) ?? this.#store.load(key)).catch(() => undefined);
  }

  /** Makes the next text from the latest, whichever window wrote that, and gives it. */
  change(key: string, next: (text: string | undefined) => string): Promise<string> {
    return this.#queue(async () => {
      const spare = this.#spareText(key);
      const { over } = fieldsOf(this.#spare.get(key));
      let held: string | undefined;
      try {
        for (let tries = 0; tries < TRIES; tries++) {
          held = await this.#store.load(key);
          // Another window has saved since, perhaps a seat of its own.
          if (spare !== undefined && held !== undefined && held !== over) break;
          const text = next(spare ?? held);
          if (text !== held && !(await this.#store.swap(key, held, text))) continue;
          if (spare !== undefined) this.#spare.set(key, undefined);
          return text;
        }
      } catch {
        // It is full or blocked.
      }
      const text = next(spare ?? held);
      this.#spare.set(key, { text, over: spare === undefined ? held : over });
      return text;
    });
  }

  remove(key: string, text: string): Promise<void> {
    this.#spare.set(key, undefined);
    return this.#queue(() => this.#store.remove?.(key, text)).catch(() => {});
  }

  /** Calls `listener` when another window changes a key, until the returned function is called. */
  watch(key: string, listener: () => void): () => void {
    return this.#store.watch?.((changed) => changed === key && listener()) ?? (() => {});
  }

  #spareText(key: string): string | undefined {
    const { text } = fieldsOf(this.#spare.get(key));
    return typeof text === 'string' ? text : undefined;
  }
}
