import {
  checkHistorySize,
  exportHistory,
  importHistory,
  localDay,
  readStats,
  type Stats,
} from '@parlour/engine/internal/bulls-and-cows';
import { decodeText } from '@parlour/engine/decode';
import { expose } from 'comlink';
import { get, set } from 'idb-keyval';
import { browserStore } from '@parlour/client';

/** From this many rounds, replaying them all is a wait, so the last figures are shown meanwhile. */
const MANY_ROUNDS = 1000;
const LAST_STATS = 'parlour/last-stats';
/** A worker's address names its scripts by their hashes, so no other version's figures are read. */
const VERSION = location.href;

const archive = {
  async recall(): Promise<Stats | undefined> {
    const last = await get<{ version: string; stats?: Stats }>(LAST_STATS);
    return last?.version === VERSION ? last.stats : undefined;
  },
  async read(now: Date): Promise<Stats> {
    const stats = await readStats(browserStore, localDay(now));
    const last = { version: VERSION, ...(stats.played >= MANY_ROUNDS && { stats }) };
    // If this fails, the next visit only has to wait for the replay.
    await set(LAST_STATS, last).catch(() => undefined);
    return stats;
  },
  /** Resolves when another tab next finishes or imports a game. */
  changed: () =>
    new Promise<void>((resolve) => {
      const stop = browserStore.watch!((key) => {
        if (!key.includes('/finished/')) return;
        stop();
        resolve();
      });
    }),
  export: async (now: Date) => ({ ...(await exportHistory(browserStore)), day: localDay(now) }),
  import: async (file: File) =>
    checkHistorySize(file.size) ??
    importHistory(browserStore, decodeText(await file.arrayBuffer())),
};

/** All that replays every stored game, and so is kept off the page's thread. */
export type Archive = typeof archive;

expose(archive);
