import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { isMediaId, type Deck } from './deck.ts';

/** The bytes of pictures and songs, by their ids. */
export type Media = ReadonlyMap<string, Uint8Array>;

/** The name under which a picture or a song is kept. `extension` has no dot. */
export function mediaIdOf(bytes: Uint8Array, extension: string): string {
  return `${bytesToHex(sha256(bytes)).slice(0, 32)}.${extension}`;
}

/** The ids of the user's own pictures and songs in a deck, each once. */
export function mediaOf({ items }: Deck): string[] {
  const files = items.flatMap(({ picture, song }) => [picture, song?.file]);
  return [...new Set(files.filter(isMediaId))];
}
