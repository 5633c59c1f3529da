// How a deck comes onto this device. Each gives the id of the deck to show.
import { ok, type Result } from '@parlour/engine';
import type { Deck } from '@parlour/engine/internal/bingo';
import { packedDeckIn, unpackDeck } from '@parlour/engine/internal/decks';
import { say, type Words } from '@parlour/messages';
import { drafts } from '../../shell/drafts.ts';
import { draftName, handedOver } from './editing.ts';
import { isMediaFile, readFile } from './read-file.ts';
import { openBlank, shelf } from './saved.ts';

export async function openLink(fragment: string): Promise<Result<string>> {
  const deck = unpackDeck(packedDeckIn(fragment) ?? '');
  return deck.ok ? receive(deck.value, []) : deck;
}

/** Pictures and songs make one new deck. Otherwise each file is a deck. */
export async function openFiles(files: readonly File[]): Promise<Result<string>[]> {
  if (files.some(isMediaFile)) {
    const blank = await openBlank();
    if (blank.ok) handedOver.set(blank.value, files);
    return [blank];
  }
  const opened: Result<string>[] = [];
  for (const file of files) {
    const read = await readFile(file, []);
    opened.push(read.ok ? await receive(read.value.deck, read.value.notes) : read);
  }
  return opened;
}

async function receive(deck: Deck, notes: readonly Words[]): Promise<Result<string>> {
  const saved = await shelf.add(deck);
  if (!saved.ok) return saved;
  const { id } = saved.value;
  if (notes.length > 0) drafts.set(draftName(id, 'news'), notes.map(say));
  return ok(id);
}
