import { fail, ok, type Failure, type Result } from '../result.ts';
import { counted, quote } from '../words.ts';
import type { Format } from './formats.ts';
import { hasCell } from './patterns.ts';
import type { Ticket } from './ticket.ts';

type Rows = readonly (readonly unknown[])[];
type RowNamer = (row: number) => string;

/**
 * Checks a ticket's shape, ranges and duplicates, and names the first cell at fault. `lines` are
 * the lines of a file that its rows came from.
 */
export function validateTicket(
  format: Format,
  input: unknown,
  lines: readonly number[] = [],
): Result<Ticket> {
  if (!Array.isArray(input) || !input.every((row) => Array.isArray(row))) {
    return fail('wrong-shape', 'A ticket is a list of rows, and each row a list of numbers.');
  }
  const rows = input as Rows;
  const nameRow: RowNamer = (r) => `Row ${r + 1}${lines[r] ? ` (line ${lines[r]})` : ''}`;
  const wrongShape = checkShape(format, rows, nameRow);
  if (wrongShape) return wrongShape;
  const wrongCell = checkCells(format, rows, nameRow);
  if (!wrongCell) return checkBlanks(format, rows as Ticket, nameRow) ?? ok(rows as Ticket);
  const swapped = rows.map((row, r) => row.map((_, c) => rows[c]?.[r]));
  if (checkCells(format, swapped, nameRow)) return wrongCell;
  return fail('swapped', 'Rows and columns look swapped: each row holds the numbers of a column.');
}

function checkShape(format: Format, rows: Rows, nameRow: RowNamer): Failure | undefined {
  if (rows.length !== format.rows) {
    return fail('wrong-shape', `A ticket has ${format.rows} rows; this one has ${rows.length}.`);
  }
  const width = format.columns.length;
  const uneven = rows.findIndex((row) => row.length !== width);
  if (uneven < 0) return undefined;
  const cells = counted(rows[uneven]!.length, 'cell');
  return fail('wrong-shape', `${nameRow(uneven)} has ${cells}; it needs ${width}.`);
}

function checkCells(format: Format, rows: Rows, nameRow: RowNamer): Failure | undefined {
  const rowOfNumber = new Map<number, number>();
  for (const [r, row] of rows.entries()) {
    for (const [c, { low, high }] of format.columns.entries()) {
      const cell = row[c];
      const fault = (code: string, cause: string): Failure =>
        fail(code, `${nameRow(r)}, column ${c + 1}: ${cause}.`);
      const isFree = hasCell(format.free, r * row.length + c);
      if (cell === null && (isFree || format.perRow)) continue;
      if (cell === null) return fault('empty-cell', 'the cell is empty');
      if (isFree)
        return fault('not-free', `the centre is free in ${format.id}, but holds ${quote(cell)}`);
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

/** The rules of a ticket with blanks: so many numbers a row, and every column used and ascending. */
function checkBlanks(
  { perRow, columns }: Format,
  rows: Ticket,
  nameRow: RowNamer,
): Failure | undefined {
  if (!perRow) return undefined;
  for (const [r, row] of rows.entries()) {
    const count = row.filter((cell) => cell !== null).length;
    if (count === perRow) continue;
    return fail(
      'wrong-count',
      `${nameRow(r)} has ${counted(count, 'number')}; it needs ${perRow}.`,
    );
  }
  for (const c of columns.keys()) {
    let above = 0;
    for (const [r, row] of rows.entries()) {
      const cell = row[c] ?? above;
      if (cell < above) {
        return fail(
          'not-ascending',
          `${nameRow(r)}, column ${c + 1}: ${cell} belongs above ${above}.`,
        );
      }
      above = cell;
    }
    if (above === 0) return fail('empty-column', `Column ${c + 1} is empty; it needs a number.`);
  }
  return undefined;
}
