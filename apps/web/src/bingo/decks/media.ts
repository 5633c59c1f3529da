// Pictures and songs, kept on this device by their media ids. Decks and records hold only the ids.
import { createStore, delMany, get, keys, set } from 'idb-keyval';

interface Kept {
  readonly version: 1;
  /** Not a blob, which WebKit refuses to store in a private window. */
  readonly bytes: ArrayBuffer;
  readonly type: string;
  /** When it was last stored, in milliseconds. */
  readonly at: number;
}

export const MEBIBYTE = 2 ** 20;

const shelf = createStore('parlour-media', 'media');

/** Gives nothing for a file that is not on this device, or where storage is blocked. */
export async function loadMedia(id: string): Promise<Blob | undefined> {
  try {
    const kept = await get<Kept>(id, shelf);
    return kept && new Blob([kept.bytes], { type: kept.type });
  } catch {
    return undefined;
  }
}

/** Rejects where storage is blocked or full. */
export async function storeMedia(id: string, blob: Blob): Promise<void> {
  const bytes = await blob.arrayBuffer();
  await set(id, { version: 1, bytes, type: blob.type, at: Date.now() } satisfies Kept, shelf);
}

export function listMedia(): Promise<string[]> {
  return keys<string>(shelf);
}

/** In milliseconds. It reads the whole file. */
export async function ageOfMedia(id: string): Promise<number> {
  return Date.now() - ((await get<Kept>(id, shelf))?.at ?? 0);
}

export async function removeMedia(ids: string[]): Promise<void> {
  await delMany(ids, shelf);
}
