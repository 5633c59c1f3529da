import { statSync } from 'node:fs';
import { unwrap } from '@parlour/engine';
import type { Deck } from '@parlour/engine/internal/bingo';
import {
  packedDeckIn,
  readDeckFile,
  sizeLimitOf,
  unpackDeck,
  type Media,
} from '@parlour/engine/internal/decks';
import { errorOf, printable } from '@parlour/engine/internal/shared';
import { phrase, type Words } from '@parlour/messages';
import { readBytes } from '../../cli/input.ts';
import { protectInput } from '../../cli/output-file.ts';
import { findIn, readWholeLibrary } from './library.ts';
import { lendMedia, loadMedia } from './media.ts';

export interface OpenDeck {
  readonly deck: Deck;
  /** Read when it is asked for, since dealing and judging need none of it. */
  readonly media: () => Media;
  readonly notes: readonly Words[];
}

const LINK = /^https?:\/\//i;

/** The deck in a file, on stdin for `-`, in a link, or of a name. A file goes before a name. */
export async function openDeck(source: string): Promise<OpenDeck> {
  if (source === '-' || isFile(source)) return openFile(source);
  const packed = packedDeckIn(source);
  if (packed) return known(unwrap(unpackDeck(packed)));
  if (LINK.test(source)) throw errorOf('bad-link', phrase('terminal.decks.not-a-link'));
  // What looks like a path is not tidied into a name, and the system says what is wrong with it.
  const isPath = /[/\\]|\.\w{1,5}$/.test(source);
  const library = await readWholeLibrary();
  const found = findIn(library, source);
  if (found && (!isPath || found.deck.title === source)) return known(found.deck);
  if (isPath) return openFile(source);
  const values = { name: printable(source), command: 'parlour bingo decks --list' };
  throw errorOf('no-deck', phrase('terminal.decks.unknown', values));
}

async function openFile(file: string): Promise<OpenDeck> {
  protectInput(file);
  const bytes = await readBytes(file, sizeLimitOf);
  const { deck, media, notes } = unwrap(readDeckFile(file === '-' ? '' : file, bytes));
  lendMedia(media);
  return { ...known(deck), notes };
}

function known(deck: Deck): OpenDeck {
  return { deck, media: () => loadMedia(deck), notes: [] };
}

/** A pipe counts, and a folder that shares a deck's name does not. */
function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}
