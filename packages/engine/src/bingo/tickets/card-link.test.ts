import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { unwrap } from '../../result.ts';
import { checkLinkable, packFaces, unpackFaces } from '../decks/card-faces.ts';
import { parseDeckGame } from '../decks/deck-format.ts';
import STORED from '../fixtures/card-links.v1.json' with { type: 'json' };
import { formatOf } from '../format-of.ts';
import {
  cardLink,
  checkedCardLink,
  isShowable,
  markLinkedCard,
  parseCardLink,
} from './card-link.ts';
import { markCard } from './card.ts';
import { dealTicket } from './deal.ts';

test('a link is as it was printed', () => {
  expect(
    cardLink('https://hall.example/parlour', { series: 'fair-3', format: 'uk90', serial: 17 }),
  ).toBe('https://hall.example/parlour/bingo/card?series=fair-3&format=uk90&card=17');
});

test.each(['', ' a  b ', 'a+b&card=1#?%', 'Jõulud 宾果'])('the series %j survives', (series) => {
  const card = { series, format: 'us75', serial: 10_000 };
  const link = new URL(cardLink('http://10.0.0.2:3000', card));
  for (const text of [link.href, link.search, `${link.searchParams}`]) {
    expect(parseCardLink(text).value).toEqual(card);
  }
});

test.each([
  ['', 'bad-link'],
  ['?series=a&card=1', 'bad-link'],
  ['?series=%E0%A4&format=uk90&card=1', 'bad-link'],
  ['?series=a&format=uk91&card=1', 'unknown-choice'],
  ['?series=a&format=uk90&card=0', 'out-of-range'],
])('%j is refused', (link, code) => {
  expect(parseCardLink(link).problem.code).toBe(code);
});

const DECK = {
  title: 'Mixed',
  items: [
    { face: '56', questions: ['7 × 8'] },
    { face: 'Cat', picture: 'set/cat' },
    { face: 'Yesterday', song: { file: `${'a'.repeat(32)}.mp3`, from: 30 } },
    ...['Well, “maybe” #1 & 100%', 'Jõulud', '宾果', 'שלום', '👩‍👩‍👧', 'a.1', 'ten'],
  ],
};
const game = unwrap(parseDeckGame({ deck: DECK, free: true }));
const rowsOf = (link) => markLinkedCard(unwrap(parseCardLink(link)), []).rows;

test("a deck's link holds its own card's faces, and no question or song", () => {
  const format = formatOf(game);
  for (let serial = 1; serial <= 20; serial++) {
    const link = cardLink('https://hall.example', { ...game, series: 'a b', serial });
    expect(new URL(link).href).toBe(link);
    expect(rowsOf(link)).toEqual(markCard(format, dealTicket(format, 'a b', serial), []).rows);
    const carried = inflateRawSync(Buffer.from(new URL(link).hash.slice(1, -2), 'base64url'));
    expect(`${carried}`.split('\n')).toHaveLength(8);
    expect(`${carried}`).not.toMatch(/×|mp3|Mixed/);
  }
});

test.each(STORED)('the stored link $link opens the same card', ({ link, rows }) => {
  expect(rowsOf(link).map((row) => row.map((cell) => cell.face ?? cell.number))).toEqual(rows);
});

test.each([{ format: 'uk90' }, game])('no cut or slip in a $format link opens a card', (kind) => {
  const link = checkedCardLink('', { ...kind, series: 'fair', serial: 170 });
  for (let at = link.indexOf('=') + 1; at < link.length; at++) {
    const [before, after] = [link.slice(0, at), link.slice(at + 1)];
    for (const damaged of [before, before + after, before + (link[at] === '2' ? 3 : 2) + after])
      expect(parseCardLink(damaged).problem?.code, damaged).toBe('bad-link');
  }
  const tracked = link.replace('card=170', 'card=170&utm_source=chat');
  expect(parseCardLink(tracked).value).toEqual(unwrap(parseCardLink(link)));
});

test("with the user's own pictures, a link names its card and cannot show it", () => {
  const items = [...DECK.items, { face: 'Gran', picture: `${'b'.repeat(32)}.jpg` }];
  const own = unwrap(parseDeckGame({ deck: { items } }));
  const card = unwrap(parseCardLink(cardLink('', { ...own, series: 'fair', serial: 2 })));
  expect(card).toEqual({ format: own.format, series: 'fair', serial: 2 });
  expect(isShowable(card)).toBe(false);
  expect(checkLinkable(own.deck).problem.message).toContain('has a picture from your own files');
});

test('faces of a later version, or too few for the card, are refused', () => {
  const packed = packFaces(game.deck.items.slice(0, 7));
  expect(unpackFaces(packed, formatOf(game)).problem.code).toBe('bad-link');
  expect(unpackFaces(packed.replace(/1$/, '2'), formatOf(game)).problem.code).toBe('newer-link');
});
