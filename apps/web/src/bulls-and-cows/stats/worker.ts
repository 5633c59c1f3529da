import type { Day } from '@parlour/engine/bulls-and-cows/daily/calendar';
import { readStats } from '@parlour/engine/bulls-and-cows/stats/stats';
import {
  checkHistorySize,
  exportHistory,
  importHistory,
} from '@parlour/engine/bulls-and-cows/stats/transfer';
import { expose } from 'comlink';
import { browserStore } from '../../play/browser-store.ts';

const archive = {
  read: (today: Day) => readStats(browserStore, today),
  export: () => exportHistory(browserStore),
  import: async (file: File) =>
    checkHistorySize(file.size) ?? importHistory(browserStore, await file.text()),
};

/** All that replays every stored game, and so is kept off the page's thread. */
export type Archive = typeof archive;

expose(archive);
