// Pictures and songs, kept on this device by their media ids. Decks and records hold only the ids.
import { createStore, delMany, entries, get, set } from 'idb-keyval';

interface Kept {
  readonly version: 1;
  readonly blob: Blob;
  /** When it was last stored, in milliseconds. */
  readonly at: number;
}

export const MEBIBYTE = 2 ** 20;

const shelf = createStore('parlour-media', 'media');

/** Gives nothing for a file that is not on this device, or where storage is blocked. */
export async function loadMedia(id: string): Promise<Blob | undefined> {
  try {
    return (await get<Kept>(id, shelf))?.blob;
  } catch {
    return undefined;
  }
}

/** Rejects where storage is blocked or full. */
export async function storeMedia(id: string, blob: Blob): Promise<void> {
  await set(id, { version: 1, blob, at: Date.now() } satisfies Kept, shelf);
}

export async function listMedia(): Promise<{ id: string; at: number }[]> {
  return (await entries<string, Kept>(shelf)).map(([id, { at }]) => ({ id, at }));
}

export async function removeMedia(ids: string[]): Promise<void> {
  await delMany(ids, shelf);
}
