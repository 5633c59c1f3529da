import { phrase } from '@parlour/messages';
import { decodeText } from '../../decode.ts';
import { fieldsOf, readJson } from '../../input.ts';
import { fail, ok, type Result } from '../../result.ts';
import { printable } from '../../words.ts';
import { DECK_FILE_LIMITS, isZip, readArchive, type DeckFile } from './archive.ts';
import { DECK_LIMITS, parseDeck, type Deck } from './deck.ts';
import { listTooLarge, MAX_LIST_BYTES, readList } from './list/read.ts';
import { parseStoredDeck } from './stored.ts';

const EXTENSION = '.deck';

/** Enough of a file's start to tell text from anything else. */
const SAMPLE_BYTES = 4096;
/** Word processors' files that are text, but not the text that their writer saw. */
const DOCUMENT = /^\s*(%PDF-|\{\\rtf|<\?xml|<!doctype html|<html)/i;

/** Reads the app's own file, or a list in text, CSV or TSV, which takes its title from `name`. */
export function readDeckFile(name: string, bytes: Uint8Array): Result<DeckFile> {
  if (isZip(bytes)) return readArchive(bytes);
  const start = decodeText(bytes.subarray(0, SAMPLE_BYTES));
  if (DOCUMENT.test(start)) return fail('not-text', phrase('deck-file.is-document'));
  if (start.includes('\0')) return fail('not-text', phrase('file.not-text'));
  const isJson = /^\s*(\{\s*"|\[\s*["{[])/.test(start);
  if (bytes.length > (isJson ? DECK_FILE_LIMITS.json : MAX_LIST_BYTES)) return listTooLarge();
  const text = decodeText(bytes);
  if (isJson) {
    const deck = readJsonDeck(readJson(text), titleOf(stemOf(name)));
    return deck.ok ? ok({ deck: deck.value, media: new Map(), notes: [] }) : deck;
  }
  const list = readList(text, name);
  if (!list.ok) return list;
  const { items, title = stemOf(name), notes } = list.value;
  if (items.length === 0) return fail('no-items', phrase('deck-file.no-items'));
  return ok({ deck: { title: titleOf(title), items }, media: new Map(), notes });
}

/** The most bytes of a file that begins so, for a reader that need not take in more. */
export function sizeLimitOf(start: Uint8Array): number {
  return isZip(start) ? DECK_FILE_LIMITS.file : DECK_FILE_LIMITS.json;
}

/** The name to offer for a deck's own file: "times-tables.deck". */
export function deckFileName({ title }: Deck): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['bingo'];
  return words.join('-') + EXTENSION;
}

/** A deck as it is stored or as `--json` shows it, or a script's list of items. */
function readJsonDeck(json: unknown, stem: string): Result<Deck> {
  if (json === undefined) return fail('bad-deck', phrase('deck-file.damaged'));
  if (Array.isArray(json)) return parseDeck({ title: stem, items: json });
  const { version, title = stem, items } = fieldsOf(json);
  return version === undefined && items ? parseDeck({ title, items }) : parseStoredDeck(json);
}

function stemOf(path: string): string {
  return path.replace(/^.*[/\\]/s, '').replace(/\.\w{1,5}$/, '');
}

function titleOf(text: string): string {
  const letters = [...printable(text.normalize('NFC').replace(/\s+/g, ' ').trim())];
  return letters.slice(0, DECK_LIMITS.title).join('').trim();
}
