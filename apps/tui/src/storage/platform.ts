import type { Platform } from '@parlour/engine';
import { dataFolder } from './data-folder.ts';
import { fileStore } from './file-store.ts';

/** This machine's files and clock, as the engine's sessions borrow them. */
export const platform: Platform = {
  store: fileStore(dataFolder()),
  now: () => new Date().toISOString(),
};
