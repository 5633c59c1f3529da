import type { Seed } from '@parlour/rng/seed';
import { arrangementCount, columnSize, dealArrangements, decodeColumn } from './arrangements.ts';
import { dealCells } from './deal.ts';
import type { Format } from './formats.ts';
import type { Mask } from './patterns.ts';

/** Tickets in the form that is quickest to mark: arrangements, or for strips their cells. */
export type Batch = Uint32Array | Uint8Array;

/** Gives the marked cells of each ticket in a batch, blank and free ones included. */
export type Marker = (batch: Batch) => Int32Array;

/** Set in every entry of a column's table that has been worked out. */
const KNOWN = 0x80;

/** Deals the very tickets of `dealTickets`, for a {@link Marker}. */
export function dealBatch(format: Format, seed: Seed, count: number, firstSerial: number): Batch {
  return format.strip
    ? dealCells(format, seed, count, firstSerial)
    : dealArrangements(format, seed, firstSerial, count);
}

/** The marker for these balls. */
export function markerFor(format: Format, drawn: readonly number[]): Marker {
  const isMarked = new Uint8Array(format.balls + 1);
  for (const ball of [0, ...drawn]) isMarked[ball] = 1;
  return format.strip ? cellMarker(format, isMarked) : columnMarker(format, isMarked);
}

/** Whether marked cells hold one of these alternatives. */
export function covers(marks: Mask, alternatives: readonly Mask[]): boolean {
  for (const mask of alternatives) if ((marks & mask) === mask) return true;
  return false;
}

function cellMarker({ rows, columns }: Format, isMarked: Uint8Array): Marker {
  const size = rows * columns.length;
  return (cells) => {
    const marks = new Int32Array(cells.length / size);
    for (let ticket = 0; ticket < marks.length; ticket++) {
      let mask = 0;
      for (let cell = 0; cell < size; cell++)
        mask |= isMarked[cells[ticket * size + cell]!]! << cell;
      marks[ticket] = mask;
    }
    return marks;
  };
}

/**
 * Looks a column's marked rows up by its arrangement. The tables take a byte an entry, to stay in
 * the processor's cache, and fill as they are used, so that a small lottery costs little.
 */
function columnMarker(format: Format, isMarked: Uint8Array): Marker {
  const { rows, columns, free } = format;
  const width = columns.length;
  const tables = columns.map(() => new Uint8Array(arrangementCount(format)));
  const offsets = new Uint8Array(rows);
  const size = columnSize(format);
  const cellsOfRows = new Int32Array(2 * KNOWN).map((_, bits) =>
    offsets.reduce((mask, _, row) => mask | (((bits >> row) & 1) << (row * width)), 0),
  );
  const markedRows = (low: number, arrangement: number): number => {
    decodeColumn(size, arrangement, offsets);
    let bits = KNOWN;
    for (let row = 0; row < rows; row++) bits |= isMarked[low + offsets[row]!]! << row;
    return bits;
  };
  return (arrangements) => {
    const marks = new Int32Array(arrangements.length / width).fill(free);
    for (let column = 0; column < width; column++) {
      const table = tables[column]!;
      for (let ticket = 0; ticket < marks.length; ticket++) {
        const arrangement = arrangements[ticket * width + column]!;
        const bits = (table[arrangement] ||= markedRows(columns[column]!.low, arrangement));
        marks[ticket]! |= cellsOfRows[bits]! << column;
      }
    }
    return marks;
  };
}
