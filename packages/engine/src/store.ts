import { inEnglish, phrase } from '@parlour/messages';
import { mustBe } from './input.ts';
import { errorOf } from './result.ts';

/** One stored text. Its key is a path such as `bingo/playing/4fz0`. */
export interface Entry {
  readonly key: string;
  readonly text: string;
}

/**
 * Where a front end keeps saves: files in the terminal, IndexedDB in the browser. Any method may
 * reject when the storage is unavailable or full.
 */
export interface Store {
  /** Every entry whose key starts with `folder/`. */
  list(folder: string): Promise<Entry[]>;
  /** The text under a key, if there is one. */
  load(key: string): Promise<string | undefined>;
  /**
   * Writes `text` if the key still holds `expected` (or nothing, for `undefined`), and tells whether
   * it did. The check and the write are one step, even between processes, and are never half done.
   */
  swap(key: string, expected: string | undefined, text: string): Promise<boolean>;
  /** Gives an entry a new key, in place of any that had it. Does nothing if the entry has gone. */
  move(from: string, to: string): Promise<void>;
  /** Where a person finds an entry, to follow the words "kept aside in". */
  locate(key: string): string;
  /** Removes an entry if it still holds `expected`. Without it, games that were never begun stay. */
  remove?(key: string, expected: string): Promise<void>;
  /** Calls `listener` when another window changes a key, until the returned function is called. */
  watch?(listener: (key: string) => void): () => void;
}

/** A store that lasts as long as the program, for tests and scripts. */
export function memoryStore(entries: Map<string, string> = new Map()): Store {
  if (!(entries instanceof Map))
    throw errorOf(
      'bad-argument',
      mustBe(phrase('argument.entries'), phrase('argument.wanted.map'), entries),
    );
  return {
    list: (folder) =>
      Promise.resolve(
        [...entries]
          .filter(([key]) => key.startsWith(`${folder}/`))
          .map(([key, text]) => ({ key, text })),
      ),
    load: (key) => Promise.resolve(entries.get(key)),
    swap(key, expected, text) {
      const unchanged = entries.get(key) === expected;
      if (unchanged) entries.set(key, text);
      return Promise.resolve(unchanged);
    },
    move(from, to) {
      const text = entries.get(from);
      entries.delete(from);
      if (text !== undefined) entries.set(to, text);
      return Promise.resolve();
    },
    remove(key, expected) {
      if (entries.get(key) === expected) entries.delete(key);
      return Promise.resolve();
    },
    locate: (key) => inEnglish(phrase('save.in-memory', { key })),
  };
}
