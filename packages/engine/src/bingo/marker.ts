import type { Seed } from '@parlour/rng/seed';
import { arrangementCount, dealArrangements, decodeColumn } from './arrangements.ts';
import { dealCells } from './deal.ts';
import type { Format } from './formats.ts';
import type { Mask } from './patterns.ts';

/** Tickets in the form that is quickest to mark: arrangements, or for strips their cells. */
export type Batch = Uint32Array | Uint8Array;

/** Gives the marked cells of each ticket in a batch, blank and free ones included. */
export type Marker = (batch: Batch) => Int32Array;

/** Tabulating every arrangement costs about as much as decoding this share of them. */
const TABLE_PAYS_FROM = 1 / 12;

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
export function covers(marks: Mask, alternatives: Int32Array): boolean {
  for (let index = 0; index < alternatives.length; index++) {
    if ((alternatives[index]! & ~marks) === 0) return true;
  }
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
 * Decodes each column of the first tickets, so that a small lottery costs little. Once enough have
 * come, it looks the marked rows up in tables, which take a byte an entry to stay in the cache.
 */
function columnMarker(format: Format, isMarked: Uint8Array): Marker {
  const { rows, columns, free } = format;
  const width = columns.length;
  const numbersMarked = columns.map(({ low, high }) => isMarked.subarray(low, high + 1));
  const offsets = new Uint8Array(rows);
  const cellsOfRows = new Int32Array(1 << rows).map((_, bits) =>
    offsets.reduce((mask, _, row) => mask | (((bits >> row) & 1) << (row * width)), 0),
  );
  const decode = (arrangements: Batch, column: number, marks: Int32Array): void => {
    const marked = numbersMarked[column]!;
    for (let ticket = 0; ticket < marks.length; ticket++) {
      decodeColumn(marked.length, arrangements[ticket * width + column]!, offsets);
      for (let row = 0; row < rows; row++) {
        marks[ticket]! |= marked[offsets[row]!]! << (row * width + column);
      }
    }
  };
  const tables: Uint8Array[] = [];
  const lookUp = (arrangements: Batch, column: number, marks: Int32Array): void => {
    const table = (tables[column] ??= tabulateRows(format, numbersMarked[column]!));
    for (let ticket = 0; ticket < marks.length; ticket++) {
      marks[ticket]! |= cellsOfRows[table[arrangements[ticket * width + column]!]!]! << column;
    }
  };
  let seen = 0;
  return (arrangements) => {
    const marks = new Int32Array(arrangements.length / width).fill(free);
    seen += marks.length;
    const markColumn = seen > TABLE_PAYS_FROM * arrangementCount(format) ? lookUp : decode;
    for (let column = 0; column < width; column++) markColumn(arrangements, column, marks);
    return marks;
  };
}

/** The marked rows of every arrangement, found by making each pick that `decodeColumn` can read. */
function tabulateRows(format: Format, marked: Uint8Array): Uint8Array {
  const table = new Uint8Array(arrangementCount(format));
  // `left` has a bit for each number not yet picked, set if that number is marked.
  const fill = (row: number, left: number, start: number, step: number, bits: number): void => {
    const choices = marked.length - row;
    for (let pick = 0; pick < choices; pick++) {
      const arrangement = start + pick * step;
      const withRow = bits | (((left >> pick) & 1) << row);
      if (row === format.rows - 1) {
        table[arrangement] = withRow;
      } else {
        const rest = (left & ((1 << pick) - 1)) | ((left >> (pick + 1)) << pick);
        fill(row + 1, rest, arrangement, step * choices, withRow);
      }
    }
  };
  const all = marked.reduce((bits, isSet, offset) => bits | (isSet << offset), 0);
  fill(0, all, 0, 1, 0);
  return table;
}
