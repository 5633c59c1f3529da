import type { Result } from '@parlour/engine';
import { importNight } from '@parlour/engine/internal/night';
import { browserStore } from '@parlour/client';

/** Loaded only once a room closes, since it brings all of the night's rules. */
export function storeNight(file: string): Promise<Result<string>> {
  return importNight(browserStore, file);
}
