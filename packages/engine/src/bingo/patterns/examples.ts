import { EARLY_FIVE, NINETY } from './ninety.ts';
import { alternativesOn, isFixed } from './on-ticket.ts';
import { maskOfCells, type Mask, type Pattern } from './pattern.ts';

/** For each row, columns in an order whose every beginning looks like chance. */
const ALONG_A_ROW = [
  [2, 6, 0, 8, 3],
  [3, 7, 1, 4, 6],
  [0, 4, 8, 2, 5],
];

const SCATTERED = [
  [0, 6, 12, 19, 26],
  [3, 10, 17, 18, 23],
  [2, 8, 13, 14, 25],
];

/** Masks to draw a pattern by: its alternatives, or some of its wins if those would mislead. */
export function examplesOf(pattern: Pattern): readonly Mask[] {
  const { any } = pattern;
  if (any === undefined) return alternativesOn(NINETY, pattern, ~0);
  const examples = takesAnyCell(pattern)
    ? SCATTERED
    : ALONG_A_ROW.map((columns, row) => columns.map((column) => row * NINETY.width + column));
  return examples.map((cells) => maskOfCells(cells.slice(0, any)));
}

/** How many shapes win a pattern, if it has several and they can be told apart. */
export function countWays({ any, alternatives: { length } }: Pattern): number | undefined {
  return any === undefined && length > 1 ? length : undefined;
}

/** Whether one picture tells all that a pattern takes, without its summary. */
export function isPlainFromPicture(pattern: Pattern): boolean {
  return isFixed(pattern) && pattern.alternatives.length === 1;
}

/** Whether every number counts, so that a ticket has no cells to point out. */
export function takesAnyCell({ id }: Pattern): boolean {
  return id === 'full' || id === EARLY_FIVE.id;
}
