import { fail, ok, type Failure, type Result } from '../result.ts';
import { counted, quote } from '../words.ts';
import type { Format } from './formats.ts';

/** A ticket's rows. A blank or free cell is `null`. */
export type Ticket = readonly (readonly (number | null)[])[];

/** Checks a ticket's shape, ranges and duplicates, and names the first cell at fault. */
export function validateTicket(format: Format, input: unknown): Result<Ticket> {
  if (!Array.isArray(input) || !input.every((row) => Array.isArray(row))) {
    return fail('wrong-shape', 'A ticket is a list of rows, and each row a list of numbers.');
  }
  const rows = input as unknown[][];
  const wrongShape = checkShape(format, rows);
  if (wrongShape) return wrongShape;
  const wrongCell = checkCells(format, rows);
  if (!wrongCell) return ok(rows as Ticket);
  const swapped = rows.map((row, r) => row.map((_, c) => rows[c]?.[r]));
  if (checkCells(format, swapped)) return wrongCell;
  return fail('swapped', 'Rows and columns look swapped: each row holds the numbers of a column.');
}

function checkShape(format: Format, rows: readonly unknown[][]): Failure | undefined {
  if (rows.length !== format.rows) {
    return fail('wrong-shape', `A ticket has ${format.rows} rows; this one has ${rows.length}.`);
  }
  const width = format.columns.length;
  const uneven = rows.findIndex((row) => row.length !== width);
  if (uneven < 0) return undefined;
  const cells = counted(rows[uneven]!.length, 'cell');
  return fail('wrong-shape', `Row ${uneven + 1} has ${cells}; it needs ${width}.`);
}

function checkCells(format: Format, rows: readonly unknown[][]): Failure | undefined {
  const rowOfNumber = new Map<number, number>();
  for (const [r, row] of rows.entries()) {
    for (const [c, { low, high }] of format.columns.entries()) {
      const cell = row[c];
      const fault = (code: string, cause: string): Failure =>
        fail(code, `Row ${r + 1}, column ${c + 1}: ${cause}.`);
      if (cell === null) return fault('empty-cell', 'the cell is empty');
      if (typeof cell !== 'number' || !Number.isInteger(cell)) {
        return fault('not-a-number', `${quote(cell)} is not a whole number`);
      }
      if (cell < low || cell > high)
        return fault('out-of-range', `${cell} is outside ${low}–${high}`);
      const twin = rowOfNumber.get(cell);
      if (twin !== undefined) return fault('duplicate', `${cell} is already in row ${twin + 1}`);
      rowOfNumber.set(cell, r);
    }
  }
  return undefined;
}

/** A ticket as lines of text under its column letters, with the drawn numbers in brackets. */
export function formatTicket(
  format: Format,
  ticket: Ticket,
  drawn: readonly number[] = [],
): string {
  const box = (cell: number | string | null): string => {
    const text = String(cell ?? '').padStart(2);
    return typeof cell === 'number' && drawn.includes(cell) ? `[${text}]` : ` ${text} `;
  };
  return [format.columns.map(({ letter }) => letter), ...ticket]
    .map((row) => row.map(box).join(' ').trimEnd())
    .join('\n');
}
