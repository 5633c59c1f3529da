import { unions, type Grid, type Mask, type Pattern } from './pattern.ts';

// The patterns of the usual prizes. They are made for each format's size as it is defined, so they
// use plain arithmetic; the rest of the library is drawn as pictures, and only on demand.

export function rowMasks({ width, height }: Grid): Mask[] {
  return Array.from({ length: height }, (_, row) => (2 ** width - 1) << (row * width));
}

export function columnMasks({ width, height }: Grid): Mask[] {
  return Array.from({ length: width }, (_, column) => stride(column, width, height));
}

export function diagonalMasks({ width }: Grid): Mask[] {
  return [stride(0, width + 1, width), stride(width - 1, width - 1, width)];
}

/** Any row, column or diagonal; on a ticket that is not square, any row. */
export function line(grid: Grid): Pattern {
  const isSquare = grid.width === grid.height;
  return {
    id: 'line',
    title: 'Line',
    description: isSquare ? 'any row, column or diagonal' : 'any row',
    alternatives: [
      ...rowMasks(grid),
      ...(isSquare ? [...columnMasks(grid), ...diagonalMasks(grid)] : []),
    ],
  };
}

/** Any two lines. They may cross. */
export function twoLines(grid: Grid): Pattern {
  const alternatives = unions(line(grid).alternatives, 2);
  return { id: 'two-lines', title: 'Two lines', description: 'any two lines', alternatives };
}

export function corners({ width, height }: Grid): Pattern {
  const top = stride(0, width - 1, 2);
  const alternatives = [top | (top << (width * (height - 1)))];
  return { id: 'corners', title: 'Corners', description: 'every corner', alternatives };
}

export function diagonals(grid: Grid): Pattern {
  const alternatives = [diagonalMasks(grid).reduce((both, mask) => both | mask)];
  return { id: 'diagonals', title: 'Diagonals', description: 'both diagonals', alternatives };
}

/** The middle cell, or the middle four of an even ticket. */
export function centre({ width }: Grid): Pattern {
  const side = 2 - (width % 2);
  const first = ((width - side) / 2) * (width + 1);
  const alternatives = [stride(first, 1, side) | stride(first + width * (side - 1), 1, side)];
  const description = side === 1 ? 'the middle cell' : 'the middle four';
  return { id: 'centre', title: 'Centre', description, alternatives };
}

export function full({ width, height }: Grid): Pattern {
  const alternatives = [2 ** (width * height) - 1];
  return { id: 'full', title: 'Full', description: 'every number', alternatives };
}

function stride(first: number, step: number, count: number): Mask {
  let mask = 0;
  for (let index = 0; index < count; index++) mask |= 1 << (first + index * step);
  return mask;
}
