import type { Platform } from '@parlour/engine';
import { dataFolder } from './data-folder.ts';
import { fileStore } from './file-store.ts';

export const platform: Platform = {
  store: fileStore(dataFolder()),
  now: () => new Date().toISOString(),
};
