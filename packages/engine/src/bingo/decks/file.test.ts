import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { DECK_FILE_LIMITS, writeDeckFile } from './archive.ts';
import { deflate } from './deflated.ts';
import { deckFileName, readDeckFile } from './file.ts';
import { deckLink, packDeck, packedDeckIn, unpackDeck } from './link.ts';
import { mediaOf } from './media.ts';

const fixture = (name: string) =>
  readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url));
const FILE = new Uint8Array(fixture('deck.v1.deck'));
const LINK = String(fixture('deck-link.v1.txt'));
const { deck, media } = readDeckFile('any name', FILE).value;

const rezipped = (change: object) => zipSync({ ...unzipSync(FILE), ...change });
const json = (value: unknown) => strToU8(JSON.stringify(value));

test('a file of version 1 opens with its media, and is written again without loss', () => {
  expect(deck.title).toBe('A bit of everything');
  expect(deck.items).toHaveLength(11);
  expect(deck.items[1]).toEqual({ face: '56', questions: ['7 × 8', '8 × 7'] });
  expect(deck.items[10].song.from).toBe(1.5);
  expect([...media].map(([id, bytes]) => [id.slice(32), bytes.length])).toEqual([
    ['.png', 70],
    ['.wav', 52],
  ]);
  expect(readDeckFile('', writeDeckFile(deck, media)).value).toEqual({ deck, media, notes: [] });
  expect(deckFileName(deck)).toBe('a-bit-of-everything.deck');
});

test('a picture whose bytes are not its own is left out, and said', () => {
  const opened = readDeckFile('', rezipped({ [`media/${mediaOf(deck)[0]}`]: strToU8('x') })).value;
  expect(opened.deck).toEqual(deck);
  expect([...opened.media.keys()]).toEqual(mediaOf(deck).slice(1));
  expect(opened.notes).toEqual([{ id: 'deck-file.lacks-media', values: { count: 1 } }]);
});

test.each([
  ['UTF-8 with a mark', Buffer.from('\uFEFFsep=;\r\nKüsimus;Vastus\r\nõ;🦉\r\n')],
  ["Excel's Unicode text", Buffer.from('\uFEFFõ\t🦉\r\n', 'utf16le')],
  ['JSON', json([{ face: '🦉', questions: ['õ'] }])],
])('a list in %s takes its title from its name', (_, bytes) => {
  expect(readDeckFile('C:\\lists\\Class 3b.txt', bytes).value.deck).toEqual({
    title: 'Class 3b',
    items: [{ face: '🦉', questions: ['õ'] }],
  });
});

test.each([
  ['a workbook', fixture('spreadsheets/workbook.xlsx'), /is a workbook/],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae100000000', 'hex'), /is a workbook/],
  ['rich text', strToU8('{\\rtf1 cat'), /save it as plain text/],
  ['Windows-1252', Buffer.from('cat\r\ncafé', 'latin1'), /Line 2 .*"CSV UTF-8"/],
  ['nothing', strToU8(' \n,,\n'), /no items/],
  ['half a file', FILE.subarray(0, 400), /damaged or cut short/],
  ['other JSON', json({ format: 'parlour-night', version: 1 }), /not a deck/],
  [
    'a newer file',
    rezipped({ 'deck.json': json({ format: 'parlour-deck', version: 2 }) }),
    /newer/,
  ],
  ['a swollen file', rezipped({ 'deck.json': new Uint8Array(DECK_FILE_LIMITS.json + 1) }), /4 MiB/],
])('%s is refused', (_, bytes, cause) => {
  expect(readDeckFile('deck.csv', bytes).problem.message).toMatch(cause);
});

test('a link of version 1 opens, and carries all but the media', () => {
  const text = { ...deck, items: deck.items.slice(0, 9) };
  expect(unpackDeck(LINK).value).toEqual(text);
  const link = deckLink('https://example.org', text).value;
  expect(link).toMatch(/^https:\/\/example\.org\/bingo\/decks#1\.[\w-]+\.[0-9a-f]{8}$/);
  expect(unpackDeck(packedDeckIn(`<${link}>.`)).value).toEqual(text);
  expect(packDeck(deck).problem.code).toBe('has-media');
});

test.each([
  ['cut short', LINK.slice(0, 60), 'bad-link'],
  ['newer', `2${LINK.slice(1)}`, 'newer-version'],
  ['swollen', `1.${deflate(new Uint8Array(2 ** 21))}.00000000`, 'too-large'],
])('a link that is %s is refused', (_, packed, code) => {
  expect(unpackDeck(packed).problem.code).toBe(code);
});
