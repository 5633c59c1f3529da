import { inEnglish } from '@parlour/messages';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../result.ts';
import { drawBalls } from '../draw.ts';
import { FORMATS, gridOf } from '../formats.ts';
import { parseLotteryConfig } from '../lottery/config.ts';
import { runLottery } from '../lottery/lottery.ts';
import { verifyCard } from '../night/judging/verify.ts';
import { callFinder } from '../odds/call-finder.ts';
import { nameNeeds, standingOf, summariseStanding, toGo } from '../tickets/card.ts';
import { dealTickets } from '../tickets/deal.ts';
import { dealBatch, markerFor } from '../tickets/marker.ts';
import { countToGo } from '../tickets/to-go.ts';
import { examplesOf } from './examples.ts';
import { pictureOf } from './pattern.ts';
import { parsePattern } from './parse.ts';

const subsets = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, at) =>
        subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
      );
const inOneRow = (size) => (rows) => rows.flatMap((row) => subsets(row, size));

/** A plain judge: from a ticket's three rows of five, every set of numbers that wins. */
const WINNING_SETS = {
  'early-five': (rows) => subsets(rows.flat(), 5),
  corners: ([top, , bottom]) => [[top[0], top[4], bottom[0], bottom[4]]],
  'top-line': (rows) => [rows[0]],
  'middle-line': (rows) => [rows[1]],
  'bottom-line': (rows) => [rows[2]],
  ambo: inOneRow(2),
  terno: inOneRow(3),
  quaterna: inOneRow(4),
  cinquina: inOneRow(5),
};

describe.each(['uk90', 'tambola', 'tombola'])('%s', (id) => {
  const format = FORMATS[id];
  const draw = drawBalls(format, 'ninety', 90);
  const callOf = Object.fromEntries(draw.map((ball, index) => [ball, index + 1]));
  const tickets = dealTickets(format, 'ninety', 8);

  test.each(Object.keys(WINNING_SETS))('every judge of %s agrees with a plain one', (name) => {
    const pattern = unwrap(parsePattern(format, name));
    const batch = dealBatch(format, 'ninety', tickets.length, 1);
    const firsts = tickets.map(({ serial, rows }) => {
      const sets = WINNING_SETS[name](rows.map((row) => row.filter(Boolean)));
      const ends = sets.map((set) => Math.max(...set.map((number) => callOf[number])));
      const first = Math.min(...ends);
      const calls = Uint8Array.from(rows.flat(), (number) => callOf[number] ?? 0);
      expect(callFinder(gridOf(format), pattern)(calls)).toBe(first);
      const later = Math.min(90, ...ends.filter((call) => call > first));
      for (const count of [0, first >> 1, first - 1, first, Math.min(first + 1, 90), later]) {
        const called = draw.slice(0, count);
        const lacks = sets.map((set) => set.filter((number) => callOf[number] > count).length);
        const standing = standingOf(rows, pattern, called);
        const marks = markerFor(format, called)(batch);
        const check = { format: id, series: 'ninety', pattern: name, called, lastBall: true };
        expect([
          standing.wonAt,
          toGo(standing),
          countToGo(format, pattern, batch, marks)[serial - 1],
          verifyCard(check, serial).won,
        ]).toEqual([
          first <= count ? first : null,
          Math.min(...lacks),
          Math.min(...lacks),
          ends.includes(count),
        ]);
        const rest = standing.needs.slice(-toGo(standing));
        expect(standingOf(rows, pattern, [...called, ...rest]).won).toBe(true);
      }
      return first;
    });
    const soonest = Math.min(...firsts);
    const lottery = { format: id, tickets: tickets.length, until: name };
    const { drawn, serials } = runLottery(unwrap(parseLotteryConfig(lottery)), 'ninety');
    expect(drawn).toHaveLength(soonest);
    expect(serials[name]).toEqual(firsts.flatMap((call, at) => (call === soonest ? at + 1 : [])));
  });
});

const _ = null;
const TICKET = [
  [5, 10, 24, _, _, 50, _, _, 83],
  [_, 13, _, 32, 45, _, 62, _, 90],
  [_, _, 26, 38, _, 53, 65, 75, _],
];

test.each([
  ['corners', [5, 75], 'Needs 26 and 83', '26 and 83'],
  ['ambo', [32], 'Needs 13, 45, 62 or 90', '13, 45, 62 or 90'],
  ['quaterna', [5, 26, 38], '2 to go', 'any 2 of 53, 65 and 75'],
  ['early-five', [5, 10, 13, 26], '1 to go', '24, 32, 38, 45, 50, 53, 62, 65, 75, 83 or 90'],
])('what %s lacks after %j is said truly', (name, drawn, summary, needs) => {
  const standing = standingOf(TICKET, unwrap(parsePattern(FORMATS.uk90, name)), drawn);
  expect([summariseStanding(standing), nameNeeds(standing)].map(inEnglish)).toEqual([
    summary,
    needs,
  ]);
});

test.each([
  ['early-five', 'X.....X../...X...../.X......X'],
  ['corners', 'X.......X/........./X.......X'],
  ['ambo', '..X...X../........./.........'],
  ['top-line', 'XXXXXXXXX/........./.........'],
])('%s is drawn as %s', (name, picture) => {
  const [first] = examplesOf(unwrap(parsePattern(FORMATS.uk90, name)));
  expect(pictureOf(gridOf(FORMATS.uk90), first)).toBe(picture);
});

test.each([
  ['Jaldi Five', 'early-five'],
  ['jaldi5', 'early-five'],
  ['early 5', 'early-five'],
  ['four corners', 'corners'],
  ['First line', 'top-line'],
  ['housie', 'full'],
  ['Tombola', 'full'],
  ['terna', 'terno'],
])('halls say "%s" for %s', (name, id) => {
  expect(unwrap(parsePattern(FORMATS.tambola, name)).id).toBe(id);
});
