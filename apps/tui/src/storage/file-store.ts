import { readFileSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Store } from '@parlour/engine/store';
import { lock } from 'proper-lockfile';

const EXTENSION = '.json';
const UTF_8 = new TextDecoder();

/** A lock that a killed process left behind is taken over after this long. */
const STALE_LOCK_MS = 5000;
const LOCK_RETRY_MS = 20;
const LOCK_ATTEMPTS = (2 * STALE_LOCK_MS) / LOCK_RETRY_MS;

/** Keeps each entry as a file under `root`, safely between processes and across a kill. */
export function fileStore(root: string): Store {
  const locate = (key: string): string => join(root, key + EXTENSION);
  const load = (key: string): Promise<string | undefined> =>
    unlessMissing(readFile(locate(key)).then((bytes) => UTF_8.decode(bytes)));
  return {
    locate,
    load,
    async list(folder) {
      const names = (await unlessMissing(readdir(join(root, folder)))) ?? [];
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
    },
    swap: (key, expected, text) =>
      whileLocked(locate(key), async () => {
        if ((await load(key)) !== expected) return false;
        const draft = `${locate(key)}.draft`;
        // Saves hold secrets: a draw's seed, or the token of a seat in a room.
        await writeFile(draft, text, { flush: true, mode: 0o600 });
        await rename(draft, locate(key));
        return true;
      }),
    move: (from, to) =>
      whileLocked(locate(from), async () => {
        await mkdir(dirname(locate(to)), { recursive: true });
        await unlessMissing(rename(locate(from), locate(to)));
      }),
  };
}

async function whileLocked<Value>(file: string, work: () => Promise<Value>): Promise<Value> {
  await mkdir(dirname(file), { recursive: true });
  const release = await waitForLock(file);
  try {
    return await work();
  } finally {
    // The work is done either way, and a lock that stays goes stale.
    await release().catch(() => {});
  }
}

/** The library's own retries would also wait out a read-only disk, on every move. */
async function waitForLock(file: string): Promise<() => Promise<void>> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await lock(file, { realpath: false, stale: STALE_LOCK_MS, onCompromised: () => {} });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED' || attempt === LOCK_ATTEMPTS) throw error;
      await pause(LOCK_RETRY_MS);
    }
  }
}

async function unlessMissing<Value>(attempt: Promise<Value>): Promise<Value | undefined> {
  try {
    return await attempt;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
