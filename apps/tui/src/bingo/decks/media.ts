// The terminal shows no picture and plays no song, but keeps them for the deck's next file.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Deck } from '@parlour/engine/internal/bingo';
import { mediaOf, type Media } from '@parlour/engine/internal/decks';
import { errorOf } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { causeOf } from '../../cli/system-error.ts';
import { dataFolder } from '../../storage/data-folder.ts';
import { platform } from '../../storage/platform.ts';
import { renamePatiently } from '../../storage/rename.ts';

const FOLDER = join(dataFolder(), 'bingo-decks', 'media');

/** Where decks are saved. A night may yet open a room, which is sent its pictures. */
const HOLDERS = [
  'bingo-decks/saved',
  'bingo-decks/used',
  ...['playing', 'finished', 'aside', 'moved', 'deleted'].map((shelf) => `bingo-night/${shelf}`),
];

/** What came in the files that this command has opened. A night sends its room the pictures. */
const lent = new Map<string, Uint8Array>();

export function lendMedia(media: Media): void {
  for (const [id, bytes] of media) lent.set(id, bytes);
}

export function keepMedia(media: Media): void {
  try {
    for (const [id, bytes] of media) {
      mkdirSync(FOLDER, { mode: 0o700, recursive: true });
      const file = join(FOLDER, id);
      // Another terminal must never read half a song.
      writeFileSync(`${file}.${process.pid}`, bytes, { mode: 0o600, flush: true });
      renamePatiently(`${file}.${process.pid}`, file);
    }
  } catch (error) {
    throw errorOf('unsaved', phrase('screen.decks.unsaved', { cause: causeOf(error) }));
  }
}

/** Those of a deck's pictures and songs that are here. */
export function loadMedia(deck: Deck): Media {
  const media = new Map<string, Uint8Array>();
  for (const id of mediaOf(deck)) {
    const bytes = findMedia(id);
    if (bytes) media.set(id, bytes);
  }
  return media;
}

export function findMedia(id: string): Uint8Array | undefined {
  try {
    return lent.get(id) ?? readFileSync(join(FOLDER, id));
  } catch {
    // Whoever writes the deck's file or sends its pictures counts what is missing, and says so.
    return undefined;
  }
}

/** Removes what only deleted decks used. Saves are searched as text, so a damaged one counts too. */
export async function dropMedia(deleted: readonly Deck[]): Promise<void> {
  const saves = (await Promise.all(HOLDERS.map((folder) => platform.store.list(folder)))).flat();
  for (const id of deleted.flatMap(mediaOf)) {
    if (!saves.some(({ text }) => text.includes(id))) rmSync(join(FOLDER, id), { force: true });
  }
}
