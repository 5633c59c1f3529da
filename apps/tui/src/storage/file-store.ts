import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Store } from '@parlour/engine';
import { fault, printable } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { freshSeed } from '@parlour/rng/seed';
import { causeOf } from '../cli/system-error.ts';
import { renamePatiently } from './rename.ts';
import { EXTENSION, watchFolder } from './folder-watch.ts';

const UTF_8 = new TextDecoder();

// Saves hold secrets: a draw's seed, or the token of a seat in a room.
const PRIVATE_FILE = { mode: 0o600, flush: true };
const PRIVATE_FOLDER = { mode: 0o700, recursive: true };

const ATTEMPTS = 100;
const LONGEST_PAUSE_MS = 23;

/**
 * Keeps each entry as a file under `root`, safely between processes, with no lock to wait for.
 *
 * A writer makes its draft, removes every other draft of that key, checks the file, and renames its
 * draft over it. Of two writers that overlap, the later to make its draft either removes the
 * other's, whose rename then fails, or finds the file changed. So a process may be paused or killed
 * at any step: it holds nobody up, and cannot write over what was saved meanwhile.
 */
export function fileStore(root: string): Store {
  const locate = (key: string): string => join(root, key + EXTENSION);
  const read = (key: string): string | undefined =>
    unlessMissing(() => UTF_8.decode(readFileSync(locate(key))));
  // A folder of their own is quick to list, however many games are saved.
  const draftsOf = (key: string): string => join(root, key.split('/')[0]!, 'drafts');
  const stemOf = (key: string): string => `${key.replaceAll('/', '+')}@`;

  // Only the folders in use are watched: a recursive watch would open every saved game.
  const folders = new Map<string, (() => void) | undefined>();
  const listeners = new Set<(key: string) => void>();
  let written: { key: string; text: string } | undefined;

  function keepWatch(folder: string): void {
    const start = (): (() => void) | undefined =>
      watchFolder(join(root, folder), (name) => announce(`${folder}/${name}`));
    folders.set(folder, folders.get(folder) ?? (listeners.size > 0 ? start() : undefined));
  }

  function announce(key: string): void {
    void promised(() => key === written?.key && read(key) === written.text)
      .catch(() => false)
      .then((isOurs) => {
        if (isOurs) return;
        if (key === written?.key) written = undefined;
        for (const listener of listeners) listener(key);
      });
  }

  function watch(listener: (key: string) => void): () => void {
    listeners.add(listener);
    for (const folder of folders.keys()) keepWatch(folder);
    return () => {
      listeners.delete(listener);
      if (listeners.size > 0) return;
      for (const [folder, stop] of folders) {
        stop?.();
        folders.set(folder, undefined);
      }
    };
  }

  function remove(key: string, expected: string): void {
    if (read(key) !== expected) return;
    // Taken away before the last check, so that a save that has just replaced it can go back.
    const taken = `${locate(key)}.${freshSeed()}`;
    if (!rename(locate(key), taken)) return;
    if (UTF_8.decode(readFileSync(taken)) === expected || read(key) !== undefined) rmSync(taken);
    else rename(taken, locate(key));
  }

  function removeDrafts(key: string, own?: string): void {
    for (const name of unlessMissing(() => readdirSync(draftsOf(key))) ?? []) {
      const draft = join(draftsOf(key), name);
      if (name.startsWith(stemOf(key)) && draft !== own) rmSync(draft, { force: true });
    }
  }

  async function swap(key: string, expected: string | undefined, text: string): Promise<boolean> {
    for (const folder of [dirname(locate(key)), draftsOf(key)]) mkdirSync(folder, PRIVATE_FOLDER);
    keepWatch(dirname(key));
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const draft = join(draftsOf(key), stemOf(key) + freshSeed());
      try {
        await writeFile(draft, text, PRIVATE_FILE);
        removeDrafts(key, draft);
        if (read(key) !== expected) return false;
        written = { key, text };
        if (rename(draft, locate(key))) return true;
      } finally {
        rmSync(draft, { force: true });
      }
      // Writers that removed each other's drafts must not meet again.
      await pause((process.pid * (attempt + 1)) % LONGEST_PAUSE_MS);
    }
    throw fault(phrase('save.in-use'));
  }

  return {
    locate,
    swap: (key, expected, text) => promised(() => swap(key, expected, text)),
    watch,
    remove: (key, expected) => promised(() => remove(key, expected)),
    load(key) {
      keepWatch(dirname(key));
      return promised(() => read(key));
    },
    list: (folder) =>
      promised(() => {
        keepWatch(folder);
        const names = unlessMissing(() => readdirSync(join(root, folder))) ?? [];
        const entries = [];
        for (const name of names.filter((name) => name.endsWith(EXTENSION))) {
          const key = `${folder}/${name.slice(0, -EXTENSION.length)}`;
          try {
            // For thousands of small files, the thread pool's round trips cost far more than reading.
            entries.push({ key, text: UTF_8.decode(readFileSync(locate(key))) });
          } catch (error) {
            // Listed as empty, what cannot be read is reported as damaged and hides no other save.
            if (codeOf(error) !== 'ENOENT') entries.push({ key, text: '' });
          }
        }
        return entries;
      }),
    move: (from, to) =>
      promised(() => {
        mkdirSync(dirname(locate(to)), PRIVATE_FOLDER);
        for (const key of [from, to]) removeDrafts(key);
        rename(locate(from), locate(to));
      }),
  };
}

/** Returns false if the file has gone. */
function rename(from: string, to: string): boolean {
  return (
    unlessMissing(() => {
      renamePatiently(from, to);
      return true;
    }) ?? false
  );
}

/** A store rejects, and never throws. */
function promised<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  return Promise.resolve().then(work).catch(explain);
}

/** The engine quotes a store's error in its notices, and Node's own message is in English. */
function explain(error: NodeJS.ErrnoException): never {
  const { code, syscall: call, path } = error;
  if (!code || !call || !path) throw error;
  const details = { code, call, path: printable(path), cause: causeOf(error) };
  throw fault(phrase('terminal.save.system-error', details), error);
}

function unlessMissing<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
