import type { Seed } from '@parlour/rng/seed';
import { columnSize, dealArrangements, decodeColumn } from './arrangements.ts';
import { dealCells, type Cells } from './deal.ts';
import type { Format } from '../formats.ts';
import { cellsOf, type Mask } from '../patterns/pattern.ts';

/** Tickets in the form that is quickest to mark: arrangements, or for strips and decks their cells. */
export type Batch = Uint32Array | Cells;

/** Gives the marked cells of each ticket in a batch, blank and free ones included. */
export type Marker = (batch: Batch) => Int32Array;

/** What marks one column. An arrangement's last three digits are its tail, the others its head. */
interface ColumnTables {
  /** For each head: its marked cells, and a bit for each number that it leaves, set if marked. */
  readonly headCells: Int32Array;
  readonly markedLeft: Int32Array;
  /** For each tail: which three of the numbers left it picks, a byte each. */
  readonly tailPicks: Int32Array;
  /** The cells that each of the eight outcomes of those picks marks. */
  readonly tailCells: Int32Array;
}

const TAIL_ROWS = 3;

/** Deals the very tickets of `dealTickets`, for a {@link Marker}. */
export function dealBatch(format: Format, seed: Seed, count: number, firstSerial: number): Batch {
  return isDealtAsCells(format)
    ? dealCells(format, seed, count, firstSerial)
    : dealArrangements(format, seed, firstSerial, count);
}

export function markerFor(format: Format, drawn: readonly number[]): Marker {
  const isMarked = new Uint8Array(format.balls + 1);
  for (const ball of [0, ...drawn]) isMarked[ball] = 1;
  return isDealtAsCells(format) ? cellMarker(format, isMarked) : columnMarker(format, isMarked);
}

/** Whether marked cells hold one of these alternatives. */
export function covers(marks: Mask, alternatives: Int32Array): boolean {
  for (let index = 0; index < alternatives.length; index++) {
    if ((alternatives[index]! & ~marks) === 0) return true;
  }
  return false;
}

function isDealtAsCells({ strip, fingerprint }: Format): boolean {
  return strip !== undefined || fingerprint !== undefined;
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
 * Marks columns without decoding them. Tables of heads and of tails are quick to make and stay in
 * the processor's nearest cache, as a table of whole arrangements would not.
 */
function columnMarker(format: Format, isMarked: Uint8Array): Marker {
  const { rows, columns, free } = format;
  const headPicks = listPicks(columnSize(format), rows - TAIL_ROWS);
  const tailPicks = listPicks(columnSize(format) - rows + TAIL_ROWS, TAIL_ROWS);
  const tables = columns.map((_, c) => tabulateColumn(format, c, headPicks, tailPicks, isMarked));
  return (arrangements) => {
    const marks = new Int32Array(arrangements.length / columns.length).fill(free);
    tables.forEach((own, column) => markColumn(own, arrangements, column, columns.length, marks));
    return marks;
  };
}

function markColumn(
  { headCells, markedLeft, tailPicks, tailCells }: ColumnTables,
  arrangements: Batch,
  column: number,
  width: number,
  marks: Int32Array,
): void {
  const heads = headCells.length | 0;
  for (let ticket = 0, at = column; ticket < marks.length; ticket++, at += width) {
    const arrangement = arrangements[at]! | 0;
    const tail = (arrangement / heads) | 0;
    const head = (arrangement - Math.imul(tail, heads)) | 0;
    const left = markedLeft[head]!;
    const picks = tailPicks[tail]!;
    // A shift reads only the lowest five bits of its count, so the bytes need no masking.
    const hits =
      ((left >> picks) & 1) |
      (((left >> (picks >> 8)) & 1) << 1) |
      (((left >> (picks >> 16)) & 1) << 2);
    marks[ticket]! |= headCells[head]! | tailCells[hits]!;
  }
}

function tabulateColumn(
  { rows, columns }: Format,
  column: number,
  headPicks: Int32Array,
  tailPicks: Int32Array,
  isMarked: Uint8Array,
): ColumnTables {
  const { low, high } = columns[column]!;
  const headRows = rows - TAIL_ROWS;
  const cellIn = (row: number): Mask => 1 << (row * columns.length + column);
  const headCells = new Int32Array(headPicks.length);
  const markedLeft = new Int32Array(headPicks.length);
  const marked = isMarked.subarray(low, high + 1);
  const allMarked = marked.reduce((bits, isSet, offset) => bits | (isSet << offset), 0);
  headPicks.forEach((picks, head) => {
    let taken = 0;
    for (let row = 0; row < headRows; row++) {
      const offset = (picks >> (8 * row)) & 0xff;
      taken |= 1 << offset;
      if (marked[offset]) headCells[head]! |= cellIn(row);
    }
    markedLeft[head] = withoutPlaces(allMarked, taken);
  });
  const tailCells = new Int32Array(1 << TAIL_ROWS).map((_, hits) =>
    cellsOf(hits).reduce((cells, row) => cells | cellIn(headRows + row), 0),
  );
  return { headCells, markedLeft, tailPicks, tailCells };
}

/** Takes some places out of a row of bits, and closes the gaps. */
function withoutPlaces(bits: number, places: number): number {
  if (places === 0) return bits;
  const highest = 31 - Math.clz32(places);
  const closed = ((bits >> (highest + 1)) << highest) | (bits & ((1 << highest) - 1));
  return withoutPlaces(closed, places ^ (1 << highest));
}

/** The offsets that each arrangement of so many rows picks, a byte each, the top row's lowest. */
function listPicks(size: number, rows: number): Int32Array {
  const offsets = new Uint8Array(rows);
  const picks = new Int32Array(offsets.reduce((ways, _, row) => ways * (size - row), 1));
  for (let arrangement = 0; arrangement < picks.length; arrangement++) {
    decodeColumn(size, arrangement, offsets);
    for (let row = 0; row < rows; row++) picks[arrangement]! |= offsets[row]! << (8 * row);
  }
  return picks;
}
