import type { Seed } from '@parlour/rng/seed';
import { columnSize, dealArrangements, decodeColumn } from './arrangements.ts';
import type { Format } from '../formats.ts';
import { hasCell } from '../patterns/pattern.ts';
import { dealItems } from './item-sets.ts';
import { dealStrips } from './strips.ts';
import type { Ticket } from './ticket.ts';

export { MAX_SERIES } from './arrangements.ts';

/** What each cell of `dealCells` stands for. Blanks fall at random, so a test for 0 is slower. */
const CELL_VALUES = Array.from({ length: 1024 }, (_, ball) => ball || null);

/** Tickets' cells. Only a deck can have more balls than a byte holds. */
export type Cells = Uint8Array | Uint16Array;

/** A ticket with its number in the series, counted from 1. */
export interface SerialTicket {
  readonly serial: number;
  readonly rows: Ticket;
}

/** The tickets of a seed from `firstSerial` on. */
export function dealTickets(
  format: Format,
  seed: Seed,
  count: number,
  firstSerial: number = 1,
): SerialTicket[] {
  const cells = dealCells(format, seed, count, firstSerial);
  if (format.strip) return ticketsOfStrips(cells, firstSerial);
  const width = format.columns.length;
  const tickets: SerialTicket[] = [];
  for (let at = 0; at < cells.length;) {
    const rows = new Array<(number | null)[]>(format.rows);
    for (let r = 0; r < rows.length; r++) {
      const row = (rows[r] = new Array<number | null>(width));
      for (let c = 0; c < width; c++) row[c] = CELL_VALUES[cells[at++]!] as number | null;
    }
    tickets.push({ serial: firstSerial + tickets.length, rows });
  }
  return tickets;
}

/** The same for three rows of nine. A literal is made whole, which is far quicker than filling it. */
function ticketsOfStrips(cells: Cells, firstSerial: number): SerialTicket[] {
  const tickets = new Array<SerialTicket>(cells.length / 27);
  for (let ticket = 0, at = 0; at < cells.length; ticket++, at += 27) {
    const rows = [rowOfNine(cells, at), rowOfNine(cells, at + 9), rowOfNine(cells, at + 18)];
    tickets[ticket] = { serial: firstSerial + ticket, rows };
  }
  return tickets;
}

function rowOfNine(cells: Cells, at: number): (number | null)[] {
  return [
    CELL_VALUES[cells[at]!],
    CELL_VALUES[cells[at + 1]!],
    CELL_VALUES[cells[at + 2]!],
    CELL_VALUES[cells[at + 3]!],
    CELL_VALUES[cells[at + 4]!],
    CELL_VALUES[cells[at + 5]!],
    CELL_VALUES[cells[at + 6]!],
    CELL_VALUES[cells[at + 7]!],
    CELL_VALUES[cells[at + 8]!],
  ] as (number | null)[];
}

export function dealTicket(format: Format, seed: Seed, serial: number = 1): Ticket {
  return dealTickets(format, seed, 1, serial)[0]!.rows;
}

/** The same tickets as one array of cells, row after row, with 0 for a blank or free one. */
export function dealCells(
  format: Format,
  seed: Seed,
  count: number,
  firstSerial: number = 1,
): Cells {
  if (format.fingerprint) return dealItems(format, seed, count, firstSerial);
  const { rows, columns, free, strip } = format;
  const width = columns.length;
  const size = rows * width;
  if (strip) {
    const skipped = (firstSerial - 1) % strip;
    const first = (firstSerial - 1 - skipped) / strip;
    const strips = dealStrips(format, seed, first, Math.ceil((skipped + count) / strip));
    return strips.subarray(skipped * size, (skipped + count) * size);
  }
  const arrangements = dealArrangements(format, seed, firstSerial, count);
  const cells = new Uint8Array(count * size);
  const offsets = new Uint8Array(rows);
  const choices = columnSize(format);
  for (let ticket = 0; ticket < count; ticket++) {
    for (let c = 0; c < width; c++) {
      decodeColumn(choices, arrangements[ticket * width + c]!, offsets);
      for (let r = 0, cell = c; r < rows; r++, cell += width) {
        if (!hasCell(free, cell)) cells[ticket * size + cell] = columns[c]!.low + offsets[r]!;
      }
    }
  }
  return cells;
}
