// The app's own deck file: a zip of `deck.json`, and of `media/ID` for each picture and song.
import { phrase, type Words } from '@parlour/messages';
import { strFromU8, strToU8, unzipSync, zipSync, type UnzipFileInfo, type Zippable } from 'fflate';
import { fieldsOf, readJson } from '../../input.ts';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { fingerprintOf, type Deck } from './deck.ts';
import { mediaIdOf, mediaOf, type Media } from './media.ts';
import { parseStoredDeck, storedDeck } from './stored.ts';

const MEBIBYTE = 1024 * 1024;

/** In bytes: the whole file, packed or not; one picture or song; and the deck's JSON. */
export const DECK_FILE_LIMITS = { file: 512 * MEBIBYTE, media: 64 * MEBIBYTE, json: 4 * MEBIBYTE };

const JSON_NAME = 'deck.json';
/** A workbook has a few dozen, and a deck a picture and a song for each item. */
const MOST_ENTRIES = 10_000;
/** The earliest time that a zip can hold, so that one deck always gives the same bytes. */
const NO_TIME = '1980-01-01T12:00:00';

export interface DeckFile {
  readonly deck: Deck;
  readonly media: Map<string, Uint8Array>;
  /** What was left out, merged or assumed. */
  readonly notes: Words[];
}

/** A deck and those of `media` that it uses, as one file. */
export function writeDeckFile(deck: Deck, media: Media): Uint8Array<ArrayBuffer> {
  const json = JSON.stringify({ ...storedDeck(deck), fingerprint: fingerprintOf(deck) });
  const files: Zippable = { [JSON_NAME]: strToU8(`${json}\n`) };
  for (const id of mediaOf(deck)) {
    const bytes = media.get(id);
    // Pictures and songs are compressed already.
    if (bytes) files[pathOf(id)] = [bytes, { level: 0 }];
  }
  return zipSync(files, { mtime: NO_TIME });
}

export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, at) => bytes[at] === byte);
}

/** Every size is checked as the zip states it, and nothing inflates past what was stated. */
export function readArchive(bytes: Uint8Array): Result<DeckFile> {
  if (bytes.length > DECK_FILE_LIMITS.file) return tooLarge();
  try {
    const sizes = sizesIn(bytes);
    if (!sizes.has(JSON_NAME)) return fail('not-text', phrase('file.not-text'));
    if (sizes.get(JSON_NAME)! > DECK_FILE_LIMITS.json) return tooLarge();
    const json = readJson(strFromU8(unzip(bytes, [JSON_NAME])[JSON_NAME]!));
    if (json === undefined) return damaged();
    const deck = parseStoredDeck(json);
    if (!deck.ok) return deck;
    // The library does not check a zip's own checksums. A script's file may leave this one out.
    const { fingerprint = fingerprintOf(deck.value) } = fieldsOf(json);
    return fingerprint === fingerprintOf(deck.value)
      ? readMedia(bytes, deck.value, sizes)
      : damaged();
  } catch {
    return damaged();
  }
}

function readMedia(zip: Uint8Array, deck: Deck, sizes: Map<string, number>): Result<DeckFile> {
  const ids = mediaOf(deck);
  const stated = ids.map((id) => sizes.get(pathOf(id)) ?? 0);
  const total = stated.reduce((sum, size) => sum + size, 0);
  if (total > DECK_FILE_LIMITS.file || Math.max(...stated) > DECK_FILE_LIMITS.media) {
    return tooLarge();
  }
  const files = unzip(zip, ids.map(pathOf));
  const media = new Map<string, Uint8Array>();
  for (const id of ids) {
    const bytes = files[pathOf(id)];
    // Decks share what has one id, so wrong bytes would spoil others too.
    if (bytes && mediaIdOf(bytes, id.split('.')[1]!) === id) media.set(id, bytes);
  }
  const count = ids.length - media.size;
  return ok({ deck, media, notes: count > 0 ? [phrase('deck-file.lacks-media', { count })] : [] });
}

/** Each entry's size once inflated. A name that stands twice is inflated twice, so it adds up. */
function sizesIn(zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let entries = 0;
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    if (++entries > MOST_ENTRIES) throw new RangeError('Too many entries.');
    sizes.set(name, (sizes.get(name) ?? 0) + Math.max(size, originalSize));
    return false;
  };
  unzipSync(zip, { filter });
  return sizes;
}

function unzip(zip: Uint8Array, names: readonly string[]): Record<string, Uint8Array> {
  const wanted = new Set(names);
  return unzipSync(zip, { filter: ({ name }) => wanted.has(name) });
}

function pathOf(id: string): string {
  return `media/${id}`;
}

function damaged(): Failure {
  return fail('bad-deck', phrase('deck-file.damaged'));
}

function tooLarge(): Failure {
  const { file, media, json } = DECK_FILE_LIMITS;
  const sizes = { file: file / MEBIBYTE, media: media / MEBIBYTE, json: json / MEBIBYTE };
  return fail('too-large', phrase('deck-file.too-large', sizes));
}
