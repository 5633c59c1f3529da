import type { Result } from '@parlour/engine';
import { importNight } from '@parlour/engine/internal/night';
import { browserStore } from '@parlour/client';
import { readNightFile } from './read-file.ts';

/** Loaded only when it is needed, since it brings all of the night's rules and their audit. */
export function storeNight(file: string): Promise<Result<string>> {
  return importNight(browserStore, file);
}

export async function storeNightFile(chosen: File): Promise<Result<string>> {
  const file = await readNightFile(chosen);
  return file.ok ? storeNight(file.value) : file;
}
