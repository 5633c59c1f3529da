import { describe, expect, test } from 'vitest';
import { callFinder } from '../odds/call-finder.ts';
import { dealTickets } from '../tickets/deal.ts';
import { drawBalls } from '../draw.ts';
import { FORMATS, gridOf } from '../formats.ts';
import { parsePattern } from './parse.ts';
import { patternsOf } from './library.ts';
import { pictureOf } from './pattern.ts';
import { standingOf } from '../tickets/card.ts';

const { us75, uk90, shutter80, speed30 } = FORMATS;
const picturesOf = (format, text) =>
  parsePattern(format, text).value.alternatives.map((mask) => pictureOf(gridOf(format), mask));

test.each([
  [us75, 'line', 12],
  [us75, 'Two Lines', 66],
  [us75, 'hardway', 8],
  [us75, 'postage_stamp', 4],
  [us75, 'six-pack', 24],
  [us75, 'nine-pack', 9],
  [us75, 'bow-tie', 2],
  [us75, 'blackout', 1],
  [uk90, 'line', 3],
  [uk90, 'two-lines', 3],
  [shutter80, 'line', 10],
])('$0.id %s has %i ways to win', (format, name, ways) => {
  expect(picturesOf(format, name)).toHaveLength(ways);
});

test.each([
  [shutter80, 'centre', ['..../.XX./.XX./....']],
  [us75, 'x', ['X...X/.X.X./..X../.X.X./X...X']],
  [uk90, 'middle-line', ['........./XXXXXXXXX/.........']],
  [speed30, 'x.x .x. ..#', ['X.X/.X./..X']],
  [speed30, '1,0,0\r\n0,0,0\r\n0,0,0\r\n | .../.../..X', ['X../.../...', '.../.../..X']],
  [speed30, 'XX./.../... turned', ['XX./.../...', '..X/..X/...', '.../.../.XX', '.../X../X..']],
  [speed30, 'XXX/X.. anywhere', ['XXX/X../...', '.../XXX/X..']],
])('$0.id reads %j', (format, text, pictures) => {
  expect(picturesOf(format, text)).toEqual(pictures);
});

test.each([
  [us75, 'lien', /^"lien" is not a pattern of us75; use a name such as line, /],
  [uk90, 'diagonals', /not a pattern of uk90/],
  [us75, 'ambo', /not a pattern of us75/],
  [speed30, 'X.X/.O./X.X', /not "o"/],
  [speed30, 'X.X/X.X', /has 3 rows; this one has 2\. Add the rest, or the word "anywhere"/],
  [speed30, 'X.X/X./X.X', /Row 2 of the grid has 2 cells; it needs 3/],
  [us75, '...../...../..X../...../.....', /at least one cell that holds a number/],
  [speed30, 'X,,X\nX,,X anywhere', /has a gap/],
  [speed30, 'X\r\n\r\nX anywhere', /has a gap/],
  [speed30, 'X//X anywhere', /has a gap/],
  [speed30, `${'X|'.repeat(100)}X anywhere`, /too long/],
  [uk90, 'X......../........./.........', /whole rows/],
  [us75, 'XX/X. | XXX/X.. | X.X turned anywhere', /up to 100 ways to win; this one has 142/],
])('$0.id refuses %j', (format, text, message) => {
  expect(parsePattern(format, text).problem.message).toMatch(message);
});

describe.each(Object.values(FORMATS))('the library of $id', (format) => {
  const patterns = patternsOf(format);

  test('holds the usual prizes, and no pattern twice', () => {
    expect(patterns).toEqual(expect.arrayContaining(format.prizes.map(({ pattern }) => pattern)));
    const shapes = patterns.map(({ alternatives, any, ends }) =>
      [alternatives.toSorted(), any, ends].join(),
    );
    expect(new Set(shapes).size).toBe(patterns.length);
    expect(patterns.length).toBeGreaterThanOrEqual(format.rows === 5 ? 30 : 6);
  });

  test('is judged alike by the plain rule and the fast one', () => {
    const order = drawBalls(format, 'judge', format.balls);
    for (const pattern of patterns) {
      const winningCall = callFinder(gridOf(format), pattern);
      for (const { rows } of dealTickets(format, pattern.id, 10)) {
        const calls = Uint8Array.from(rows.flat(), (number) => order.indexOf(number) + 1);
        expect(winningCall(calls)).toBe(standingOf(rows, pattern, order).wonAt);
      }
    }
  });
});

test.each(['X\t\n\tX anywhere', '\tX\nX\t anywhere'])(
  "a spreadsheet's empty cell does not close up the shape: %j",
  (pasted) => {
    expect(parsePattern(FORMATS.us75, pasted).problem.message).toMatch(/^The grid has a gap/);
  },
);

test('a pattern that was left out is called missing', () => {
  expect(parsePattern(FORMATS.us75, undefined).problem.message).toMatch(/^The pattern is missing;/);
});
