import { fail, ok, type Failure, type Result } from '../../result.ts';
import { counted, quote } from '../../words.ts';
import type { Column, Format } from '../formats.ts';
import { hasCell } from '../patterns/pattern.ts';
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
  const columns = chooseColumns(format, rows, nameRow);
  if (!columns.ok) return columns;
  const wrongCell = checkCells({ ...format, columns: columns.value }, rows, nameRow);
  if (!wrongCell) return checkBlanks(format, rows, nameRow) ?? ok(rows as Ticket);
  const swapped = rows.map((row, r) => row.map((_, c) => rows[c]?.[r]));
  if (checkCells(format, swapped, nameRow)) return wrongCell;
  return fail('swapped', 'Rows and columns look swapped: each row holds the numbers of a column.');
}

/** The ways to share the balls among the columns: 90-ball ones run 10–19, or in Tambola 11–20. */
export function columnSets({ columns, perRow }: Format): (readonly Column[])[] {
  if (!perRow) return [columns];
  return [
    columns,
    columns.map(({ letter }, c) => ({ letter, low: 10 * c + 1, high: 10 * c + 10 })),
  ];
}

export function isInColumn(cell: unknown, { low, high }: Column): boolean {
  return typeof cell === 'number' && cell >= low && cell <= high;
}

/** A number that fits only one set of columns shows which the ticket keeps to. */
function chooseColumns(format: Format, rows: Rows, nameRow: RowNamer): Result<readonly Column[]> {
  const [usual, tambola] = columnSets(format);
  if (!usual || !tambola) return ok(format.columns);
  const onlyIn = (own: readonly Column[], other: readonly Column[]): string | undefined => {
    for (const [r, row] of rows.entries()) {
      const c = row.findIndex(
        (cell, c) => isInColumn(cell, own[c]!) && !isInColumn(cell, other[c]!),
      );
      if (c < 0) continue;
      const range = `${own[c]!.low}–${own[c]!.high}`;
      return `${nameRow(r)}, column ${c + 1}: ${quote(row[c])} makes it ${range}`;
    }
    return undefined;
  };
  const [asTambola, asUsual] = [onlyIn(tambola, usual), onlyIn(usual, tambola)];
  if (!asTambola || !asUsual) return ok(asTambola ? tambola : usual);
  const rule = 'Columns run 1–9, 10–19 … or 1–10, 11–20 …, but this ticket mixes the two';
  return fail('mixed-columns', `${rule}. ${asTambola}. ${asUsual}.`);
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

/** The rules of a ticket with blanks: so many numbers a row, and every column used. */
function checkBlanks(format: Format, rows: Rows, nameRow: RowNamer): Failure | undefined {
  const { perRow, columns } = format;
  if (!perRow) return undefined;
  for (const [r, row] of rows.entries()) {
    const count = row.filter((cell) => cell !== null).length;
    if (count === perRow) continue;
    return fail(
      'wrong-count',
      `${nameRow(r)} has ${counted(count, 'number')}; it needs ${perRow}.`,
    );
  }
  const empty = columns.findIndex((_, c) => rows.every((row) => row[c] === null));
  if (empty < 0) return undefined;
  return fail('empty-column', `Column ${empty + 1} is empty; it needs a number.`);
}
