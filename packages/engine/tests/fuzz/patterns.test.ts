import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMATS, gridOf } from '../../src/bingo/formats.ts';
import { parsePattern } from '../../src/bingo/patterns/parse.ts';
import { patternsOf } from '../../src/bingo/patterns/library.ts';
import { pictureOf } from '../../src/bingo/patterns/pattern.ts';
import { anyFormat, anyKey, forAll, slips, valueOf } from './tools.ts';

const turn = (rows) => rows[0].map((_, c) => rows.map((row) => row[c]).reverse());

/** Every way to win, as pictures, by laying the shape on each square of a wider table. */
function referenceWays(format, grids, { turned, anywhere }) {
  const size = format.rows;
  const places = [...Array(size).keys()];
  const offsets = anywhere ? [...places, ...places.map((place) => -place - 1)] : [0];
  const count = (picture) => picture.split('X').length;
  const ways = grids.flatMap((grid) => {
    const turns = turned ? [grid, turn(grid), turn(turn(grid)), turn(turn(turn(grid)))] : [grid];
    return turns.flatMap((rows) =>
      offsets
        .flatMap((down) =>
          offsets.map((across) =>
            places.map((r) => places.map((c) => rows[r - down]?.[c - across] ?? '.').join('')),
          ),
        )
        .map((laid) => laid.join('/'))
        .filter((picture) => count(picture) === count(grid.join())),
    );
  });
  return [...new Set(ways)].sort();
}

const drawing = fc
  .record({
    format: fc.constantFrom(FORMATS.us75, FORMATS.shutter80, FORMATS.speed30),
    turned: fc.boolean(),
    anywhere: fc.boolean(),
  })
  .chain(({ format, ...freedom }) => {
    const side = fc.integer({ min: freedom.anywhere ? 1 : format.rows, max: format.rows });
    const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });
    const grid = fc
      .tuple(side, side)
      .chain(([width, height]) => listOf(listOf(fc.constantFrom('X', '.'), width), height));
    const grids = fc.array(grid, { minLength: 1, maxLength: 3 });
    return fc.record({ format: fc.constant(format), freedom: fc.constant(freedom), grids });
  });

const spelling = fc.record({
  wanted: fc.constantFrom(...'Xx#*1'),
  other: fc.constantFrom('.', '0', '_', '-', ''),
  ends: fc.constantFrom(['', '/'], ['', ' '], [' ', ' / '], [',', '\r\n'], ['\t', '\n']),
});

test('every spelling of a grid wins in the ways that it shows', () => {
  forAll(fc.tuple(drawing, spelling), 250, ([{ format, freedom, grids }, spelling]) => {
    const { wanted, other, ends } = spelling;
    // A spreadsheet leaves a cell empty, and spaces part the cells of a lone row only with an end.
    const blank = other || (ends[0] === ',' ? '' : '.');
    const spellRow = (row) => row.map((cell) => (cell === 'X' ? wanted : blank)).join(ends[0]);
    const words = Object.keys(freedom).filter((word) => freedom[word]);
    const spell = (grid) => grid.map(spellRow).join(ends[1]) + (grid.length > 1 ? '' : '/');
    const text = [grids.map(spell).join('|'), ...words].join(' ');
    const ways = referenceWays(format, grids, freedom);
    const isEmpty = (way) =>
      !way.includes('X') || (format.free > 0 && way === pictureOf(gridOf(format), format.free));
    const pattern = valueOf(parsePattern(format, text));
    if (blank === '' && !pattern) return;
    const read = pattern?.alternatives.map((mask) => pictureOf(gridOf(format), mask)).sort();
    expect(read).toEqual(ways.length > 100 || ways.some(isEmpty) ? undefined : ways);
  });
});

test('a mistyped name is refused, or is the name of what it gives', () => {
  forAll(fc.tuple(anyFormat, fc.nat(), slips(2)), 300, ([format, place, slip]) => {
    const patterns = patternsOf(format);
    const text = slip(patterns[place % patterns.length].id);
    const pattern = valueOf(parsePattern(format, text));
    const letters = (name) => name.toLowerCase().replace(/[\s-]/g, '');
    // "x" is another name for the diagonals.
    if (pattern && !letters(text).endsWith('x')) expect(letters(pattern.id)).toBe(letters(text));
  });
});

test('any text gets a sentence, or a pattern whose id reads back the same', () => {
  const piece = fc.constantFrom(...'XX./ |', 'X.X/', '...', 'XXXXXXXXX', ' turned', ' anywhere');
  const text = fc.string({ unit: fc.oneof({ weight: 9, arbitrary: piece }, anyKey) });
  let read = 0;
  forAll(fc.tuple(anyFormat, text), 2000, ([format, text]) => {
    const pattern = valueOf(parsePattern(format, text));
    if (!pattern) return;
    read++;
    expect(parsePattern(format, pattern.id).value).toEqual(pattern);
  });
  expect(read).toBeGreaterThan(20);
});
