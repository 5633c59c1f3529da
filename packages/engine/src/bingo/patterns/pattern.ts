import type { Described } from '../titled.ts';

/** A set of a ticket's cells. Bit 0 is the top left, and the bits run along each row in turn. */
export type Mask = number;

/**
 * A shape that wins. A ticket needs every cell of any one alternative, unless `any` or `ends` asks
 * for less of it. Blank cells are free.
 */
export interface Pattern extends Described {
  /** A name such as `two-lines`, or a user's own grid. `parsePattern` reads it. */
  readonly id: string;
  readonly alternatives: readonly Mask[];
  /** Any so many of an alternative's numbers are enough. */
  readonly any?: number;
  /** Only the first and the last number of each row count. */
  readonly ends?: true;
}

export interface Grid {
  readonly width: number;
  readonly height: number;
}

/** Where else a picture counts. */
export interface Freedom {
  /** At each quarter turn. */
  readonly turned?: boolean;
  /** Wherever it fits. */
  readonly anywhere?: boolean;
}

type Place = readonly [row: number, column: number];

/** Whether a pattern's id is a user's own grid. No name has a capital letter. */
export function isOwnPattern(id: string): boolean {
  return id.includes('X');
}

/** The mask of a picture in which `X` is a wanted cell and `.` any other. */
export function maskOf(picture: string): Mask {
  const cells = [...picture.replace(/[^X.]/g, '')];
  return cells.reduce((mask, cell, index) => (cell === 'X' ? mask | (1 << index) : mask), 0);
}

/** A mask as a picture, with strokes between its rows: `X.X/.X./X.X`. */
export function pictureOf({ width, height }: Grid, mask: Mask): string {
  const row = (r: number): string =>
    Array.from({ length: width }, (_, c) => (hasCell(mask, r * width + c) ? 'X' : '.')).join('');
  return Array.from({ length: height }, (_, r) => row(r)).join('/');
}

export function hasCell(mask: Mask, cell: number): boolean {
  return ((mask >>> cell) & 1) === 1;
}

/** The indexes of a mask's cells, ascending. */
export function cellsOf(mask: Mask): number[] {
  return Array.from({ length: 32 - Math.clz32(mask) }, (_, cell) => cell).filter((cell) =>
    hasCell(mask, cell),
  );
}

export function countCells(mask: Mask): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function maskOfCells(cells: readonly number[]): Mask {
  return cells.reduce((mask, cell) => mask | (1 << cell), 0);
}

/** Every mask that a picture gives. Its rows are separated by strokes. */
export function placements(
  grid: Grid,
  picture: string,
  { turned, anywhere }: Freedom = {},
): Mask[] {
  const shapes = [
    picture
      .split('/')
      .flatMap((row, r) => [...row].flatMap((cell, c): Place[] => (cell === 'X' ? [[r, c]] : []))),
  ];
  while (turned && shapes.length < 4) {
    shapes.push(shapes.at(-1)!.map(([row, column]) => [column, grid.height - 1 - row]));
  }
  const masks = shapes
    .flatMap((shape) => (anywhere ? shifts(grid, shape) : [shape]))
    .filter((shape) => shape.every(([r, c]) => r < grid.height && c < grid.width))
    .map((shape) => shape.reduce((mask, [r, c]) => mask | (1 << (r * grid.width + c)), 0));
  return [...new Set(masks)];
}

export function unions(masks: readonly Mask[], count: number): Mask[] {
  if (count === 0) return [0];
  const joined = masks.flatMap((mask, index) =>
    unions(masks.slice(index + 1), count - 1).map((rest) => mask | rest),
  );
  return [...new Set(joined)];
}

/** The shape with its top left on each cell in turn, whether or not it then fits. */
function shifts({ width, height }: Grid, shape: readonly Place[]): Place[][] {
  const top = Math.min(...shape.map(([row]) => row));
  const left = Math.min(...shape.map(([, column]) => column));
  return Array.from({ length: width * height }, (_, cell) =>
    shape.map(([r, c]) => [r - top + Math.floor(cell / width), c - left + (cell % width)]),
  );
}
