import { memoryStore, type Platform } from '@parlour/engine';

/** A person at a terminal has their saves. A script starts afresh, so that it runs alike each time. */
export async function linePlatform(): Promise<Platform> {
  if (process.stdin.isTTY) return (await import('./platform.ts')).platform;
  return { store: memoryStore(), now: () => new Date().toISOString() };
}
