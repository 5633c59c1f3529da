import type { Grid, Mask } from './pattern.ts';

export function rowMasks({ width, height }: Grid): Mask[] {
  return Array.from({ length: height }, (_, row) => (2 ** width - 1) << (row * width));
}

export function columnMasks({ width, height }: Grid): Mask[] {
  return Array.from({ length: width }, (_, column) => stride(column, width, height));
}

export function diagonalMasks({ width }: Grid): Mask[] {
  return [stride(0, width + 1, width), stride(width - 1, width - 1, width)];
}

/** So many cells, `step` apart. */
export function stride(first: number, step: number, count: number): Mask {
  let mask = 0;
  for (let index = 0; index < count; index++) mask |= 1 << (first + index * step);
  return mask;
}
