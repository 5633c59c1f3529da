import { gridOf, type Format } from '../formats.ts';
import { cellsOf, countCells, hasCell, type Mask, type Pattern } from '../patterns/pattern.ts';
import { columnMasks } from '../patterns/lines.ts';
import { alternativesOn } from '../patterns/on-ticket.ts';

/** How many sets of marked cells win a pattern, by the number marked in each column. */
export interface WinningSets {
  /** The cells that hold a number, in each column. */
  readonly heights: readonly number[];
  /** What each marked cell of a column adds to an index into `counts`: 1 for the last column. */
  readonly strides: readonly number[];
  readonly counts: Float64Array;
}

export interface Chance {
  readonly probability: number;
  /** In its lowest terms: "5236/121545". */
  readonly fraction: string;
}

/**
 * The cells that hold a number, column by column. No pattern on a ticket with blanks names a
 * column, so for one ticket's odds its numbers may as well stand at the left.
 */
export function numberedColumns(format: Format): Mask[] {
  return columnMasks({ width: format.columns.length, height: format.rows })
    .slice(0, format.perRow)
    .map((column) => column & ~format.free);
}

/**
 * Counts the winning sets a column at a time. All that matters about the columns so far is what
 * each alternative that they allow still needs, and few different such states arise. Unlike
 * inclusion–exclusion, this does not grow with the unions of the alternatives.
 */
export function countWinningSets(format: Format, { alternatives }: Pattern): WinningSets {
  const columns = numberedColumns(format).map(cellsOf);
  const heights = columns.map(({ length }) => length);
  const strides = heights.map((_, column) =>
    heights.slice(column + 1).reduce((size, later) => size * (later + 1), 1),
  );
  const countLast = lastColumnCounter(heights.at(-1)!);
  const known = new Map<string, Float64Array>();

  // A need has a bit for each cell, column after column, from this column on.
  const countFrom = (column: number, needs: readonly number[]): Float64Array => {
    const key = `${column} ${needs.join()}`;
    if (known.has(key)) return known.get(key)!;
    const height = heights[column]!;
    const stride = strides[column]!;
    const counts = new Float64Array((height + 1) * stride);
    for (let missed = 0; missed < 1 << height; missed++) {
      const left: number[] = [];
      for (const need of needs) if ((need & missed) === 0) left.push(need >> height);
      if (left.length === 0) continue;
      const rest =
        column === heights.length - 2 ? countLast(left) : countFrom(column + 1, tidy(left));
      const from = (height - countCells(missed)) * stride;
      for (let at = 0; at < stride; at++) counts[from + at]! += rest[at]!;
    }
    known.set(key, counts);
    return counts;
  };
  const cells = columns.flat();
  const needs = alternatives.map((mask) => bitsWhere(cells, (cell) => hasCell(mask, cell)));
  const counts = heights.length > 1 ? countFrom(0, needs) : Float64Array.from(countLast(needs));
  return { heights, strides, counts };
}

/** The cells marked in each column, at an index into the counts. */
export function markedAt({ heights, strides }: WinningSets, index: number): number[] {
  return heights.map((height, column) => Math.floor(index / strides[column]!) % (height + 1));
}

/** The chance that one ticket has won by a given ball, as a function of the number of balls. */
export function oneTicketOdds(format: Format, pattern: Pattern): (balls: number) => Chance {
  const bySize = winningSetsBySize(format, pattern);
  const cells = bySize.length - 1;
  return (balls) => {
    // A winning set's cells hold balls that are drawn, and the ticket's other cells ones that are not.
    const wins = bySize.reduce(
      (sum, sets, size) =>
        sum + BigInt(sets) * orders(balls, size) * orders(format.balls - balls, cells - size),
      0n,
    );
    const draws = orders(format.balls, cells);
    const common = greatestDivisor(wins, draws);
    const [above, below] = [wins / common, draws / common];
    return { probability: Number(above) / Number(below), fraction: `${above}/${below}` };
  };
}

/** How many sets of a ticket's numbers win, by their size. */
export function winningSetsBySize(format: Format, pattern: Pattern): number[] {
  const numbered = total(numberedColumns(format));
  const alternatives = alternativesOn(gridOf(format), pattern, numbered);
  const bySize = Array<number>(countCells(numbered) + 1).fill(0);
  const { any } = pattern;
  if (any) {
    // Only 90-ball tickets have such patterns, and their 15 numbers have few enough sets to try.
    for (let set = numbered; set !== 0; set = (set - 1) & numbered) {
      if (alternatives.some((mask) => countCells(set & mask) >= any)) bySize[countCells(set)]!++;
    }
    return bySize;
  }
  const winning = countWinningSets(format, { ...pattern, alternatives });
  winning.counts.forEach((count, index) => {
    if (count > 0) bySize[total(markedAt(winning, index))]! += count;
  });
  return bySize;
}

export function choose(n: number, k: number): bigint {
  let ways = k < 0 || k > n ? 0n : 1n;
  for (let taken = 0; taken < k; taken++) ways = (ways * BigInt(n - taken)) / BigInt(taken + 1);
  return ways;
}

/** The ways to put `k` of `n` in order. */
function orders(n: number, k: number): bigint {
  return k === 0 ? 1n : BigInt(n) * orders(n - 1, k - 1);
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number);
}

function greatestDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestDivisor(b, a % b);
}

/**
 * The last column is reached up to a million times, so its work is a few operations on words: it
 * has at most 32 sets of cells, and each is a bit.
 */
function lastColumnCounter(height: number): (needs: readonly number[]) => readonly number[] {
  const sets = Array.from({ length: 1 << height }, (_, set) => set);
  const setsMeeting = sets.map((need) => bitsWhere(sets, (set) => (set & need) === need));
  const setsOfSize = Array.from({ length: height + 1 }, (_, size) =>
    bitsWhere(sets, (set) => countCells(set) === size),
  );
  return (needs) => {
    let winning = 0;
    for (const need of needs) winning |= setsMeeting[need]!;
    return setsOfSize.map((ofSize) => countCells(winning & ofSize));
  };
}

/** Gives equal needs one spelling, so that their counts are found again. */
function tidy(needs: readonly number[]): number[] {
  return needs.includes(0) ? [0] : [...new Set(needs)].sort((a, b) => a - b);
}

function bitsWhere(items: readonly number[], test: (item: number) => boolean): number {
  return items.reduce((bits, item, index) => (test(item) ? bits | (1 << index) : bits), 0);
}
