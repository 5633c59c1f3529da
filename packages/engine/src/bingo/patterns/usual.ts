import { phrase, type Phrase } from '@parlour/messages';
import { described } from '../titled.ts';
import { columnMasks, diagonalMasks, rowMasks, stride } from './lines.ts';
import { unions, type Grid, type Mask, type Pattern } from './pattern.ts';

// The patterns of the usual prizes. They are made for each format's size as it is defined, so they
// use plain arithmetic; the rest of the library is drawn as pictures, and only on demand.

/** Any row, column or diagonal; on a ticket that is not square, any row. */
export function line(grid: Grid): Pattern {
  if (grid.width !== grid.height)
    return named('line', phrase('pattern.name.line'), phrase('pattern.shape.row'), rowMasks(grid));
  const lines = [...rowMasks(grid), ...columnMasks(grid), ...diagonalMasks(grid)];
  return named('line', phrase('pattern.name.line'), phrase('pattern.shape.line'), lines);
}

/** Any two lines. They may cross. */
export function twoLines(grid: Grid): Pattern {
  return named(
    'two-lines',
    phrase('pattern.name.two-lines'),
    phrase('pattern.shape.two-lines'),
    unions(line(grid).alternatives, 2),
  );
}

export function corners({ width, height }: Grid): Pattern {
  const top = stride(0, width - 1, 2);
  return named('corners', phrase('pattern.name.corners'), phrase('pattern.shape.corners'), [
    top | (top << (width * (height - 1))),
  ]);
}

export function diagonals(grid: Grid): Pattern {
  return named('diagonals', phrase('pattern.name.diagonals'), phrase('pattern.shape.diagonals'), [
    diagonalMasks(grid).reduce((a, b) => a | b),
  ]);
}

/** The middle cell, or the middle four of an even ticket. */
export function centre({ width }: Grid): Pattern {
  const side = 2 - (width % 2);
  const first = ((width - side) / 2) * (width + 1);
  const mask = stride(first, 1, side) | stride(first + width * (side - 1), 1, side);
  const summary =
    side === 1 ? phrase('pattern.shape.middle-cell') : phrase('pattern.shape.middle-four');
  return named('centre', phrase('pattern.name.centre'), summary, [mask]);
}

export function full({ width, height }: Grid): Pattern {
  return named('full', phrase('pattern.name.full'), phrase('pattern.shape.full'), [
    2 ** (width * height) - 1,
  ]);
}

export function named(
  id: string,
  name: Phrase,
  summary: Phrase,
  alternatives: readonly Mask[],
): Pattern {
  return { id, ...described(name, summary), alternatives };
}
