import { inEnglish } from '@parlour/messages';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../result.ts';
import { parseDrawn } from '../draw.ts';
import { formatOf } from '../format-of.ts';
import { dealTicket, dealTickets } from '../tickets/deal.ts';
import { describeTwins, parseDeckGame } from './deck-format.ts';
import { fingerprintOf, parseDeck } from './deck.ts';
import { parsePrintedSeries, printedSeries } from './printed-series.ts';

const words = (count) => ({ items: Array.from({ length: count }, (_, at) => `word ${at + 1}`) });
const formatFor = (count, more) => formatOf(unwrap(parseDeckGame({ deck: words(count), ...more })));
const refusal = (count, more) => parseDeckGame({ deck: words(count), ...more }).problem.message;
const itemsOf = ({ rows }) => rows.flat().filter(Boolean).sort().join();

test('printed cards never change', () => {
  const small = formatFor(12, { free: true });
  expect([small.id, dealTicket(small, 'parlour', 7)]).toMatchInlineSnapshot(`
    [
      "deck-3x3free-12-d85585b7",
      [
        [
          6,
          3,
          12,
        ],
        [
          9,
          null,
          1,
        ],
        [
          10,
          4,
          7,
        ],
      ],
    ]
  `);
  expect(dealTicket(formatFor(1000), 'parlour', 9996).join(' ')).toMatchInlineSnapshot(
    `"592,559,711,37,880 258,212,170,247,939 148,848,652,2,223 822,927,97,471,241 228,58,929,770,72"`,
  );
});

test('the size is the largest that the deck fills, and too few items are counted', () => {
  expect([9, 15, 16, 24, 25].map((count) => formatFor(count).rows)).toEqual([3, 3, 4, 4, 5]);
  expect([8, 23, 24].map((count) => formatFor(count, { free: true }).rows)).toEqual([3, 3, 5]);
  expect(refusal(20, { size: 5 })).toBe(
    'A 5×5 card needs 25 items, and the deck has 20: add 5 more.',
  );
  expect(refusal(30, { size: 4, free: true })).toMatch('no centre');
  expect(refusal(1001)).toBe('A deck holds at most 1,000 items.');
});

test.each([
  [12, 3, 220],
  [20, 4, 4845],
  [21, 4, 10_000],
  [40, 5, 10_000],
])('%i items on size %i give %i cards that all differ', (count, size, cards) => {
  const format = formatFor(count, { size });
  expect(new Set(dealTickets(format, 'parlour', cards).map(itemsOf)).size).toBe(cards);
  expect(describeTwins(format, cards)).toBeUndefined();
});

test('phones, which count down from the end of a series, differ too', () => {
  const cards = dealTickets(formatFor(12), 'parlour', 220, 9996 - 219);
  expect(new Set(cards.map(itemsOf)).size).toBe(220);
});

test('a deck that is too small says so, and its cards still differ in their order', () => {
  const format = formatFor(16);
  expect(inEnglish(describeTwins(format, 28))).toMatch(/the same ones.* 2 more .* all 28/);
  expect(new Set(dealTickets(format, 'parlour', 28).map(({ rows }) => rows.join())).size).toBe(28);
});

test('a card is the same alone as in its series, and holds different items of the deck', () => {
  const cards = fc.tuple(
    fc.integer({ min: 9, max: 1000 }),
    fc.boolean(),
    fc.integer({ min: 1, max: 40 }),
  );
  const isSound = fc.property(cards, fc.string(), ([count, free, serial], seed) => {
    const format = formatFor(count, { free });
    const ticket = dealTicket(format, seed, serial);
    expect(dealTickets(format, seed, 40)[serial - 1].rows).toEqual(ticket);
    const items = ticket.flat().filter((item) => item >= 1 && item <= count);
    expect(new Set(items).size).toBe(format.rows ** 2 - Number(free));
  });
  fc.assert(isSound, { seed: 1, numRuns: 30 });
});

test.each([30, 60])('each of %i items is as likely as any other, in a given cell too', (count) => {
  const cards = dealTickets(formatFor(count, { size: 4 }), 'parlour', 6000);
  for (const [cells, share] of [
    [16, 16 / count],
    [1, 1 / count],
  ]) {
    const seen = Array(count).fill(0);
    for (const { rows } of cards) for (const item of rows.flat().slice(0, cells)) seen[item - 1]++;
    const spread = Math.sqrt(6000 * share * (1 - share));
    expect(Math.max(...seen.map((times) => Math.abs(times - 6000 * share)))).toBeLessThan(
      4 * spread,
    );
  }
});

test('an edited deck cannot judge the cards of the old one', () => {
  const [old, edited] = [formatFor(30), formatFor(31)];
  const code = printedSeries(old, 'fair');
  expect(unwrap(parsePrintedSeries(old, code))).toBe('fair');
  expect(parsePrintedSeries(edited, code).problem.message).toMatch(`from deck ${old.fingerprint}`);
  expect(parseDeckGame({ format: old.id, deck: edited.deck }).problem.code).toBe('other-deck');
  expect(fingerprintOf({ ...old.deck, title: 'Renamed' })).toBe(old.fingerprint);
});

test.each([
  [{ items: ['Õun', 'o\u0303UN'] }, 'listed twice'],
  [{ items: ['a', '\u200b'] }, 'Item 2 is blank'],
  [{ items: ['\u001b[2J'] }, 'Item 1'],
  [{ items: [{ face: 'a', picture: 'https://example.org/a.png' }] }, 'damaged'],
  [{ items: [{ face: 'a', song: { file: '../a.mp3' } }] }, 'damaged'],
  ['a', 'not a deck'],
])('%j is refused', (deck, cause) => expect(parseDeck(deck).problem.message).toMatch(cause));

test('what was drawn is read as CSV, as people type it', () => {
  const items = ['Well, yes', 'say "hi"', '56', 'Café', ...words(5).items];
  const format = formatOf(unwrap(parseDeckGame({ deck: { items } })));
  const drawn = parseDrawn(format, '56, "well, yes" ,"say ""hi""",cafe\u0301,\r\nword 5\n');
  expect(unwrap(drawn)).toEqual([3, 1, 2, 4, 9]);
  expect(parseDrawn(format, '1').problem.message).toBe('"1" is not in the deck.');
  expect(parseDrawn(format, '56,56').problem.code).toBe('drawn-twice');
});
