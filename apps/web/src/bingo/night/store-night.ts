import type { Result } from '@parlour/engine';
import { importNight } from '@parlour/engine/internal/night';
import { browserStore } from '@parlour/client';

/** Loaded only when it is needed, since it brings all of the night's rules and their audit. */
export function storeNight(file: string): Promise<Result<string>> {
  return importNight(browserStore, file);
}
