import { phrase, type Phrase } from '@parlour/messages';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';
import type { Column, Format } from '../formats.ts';
import { hasCell } from '../patterns/pattern.ts';
import type { Ticket } from './ticket.ts';

type Rows = readonly (readonly unknown[])[];
type RowNamer = (row: number) => Phrase;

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
    return fail('wrong-shape', phrase('tickets.not-rows'));
  }
  const rows = input as Rows;
  const nameRow: RowNamer = (r) =>
    lines[r]
      ? phrase('tickets.row-on-line', { row: r + 1, line: lines[r] })
      : phrase('tickets.row', { row: r + 1 });
  const wrongShape = checkShape(format, rows, nameRow);
  if (wrongShape) return wrongShape;
  const columns = chooseColumns(format, rows, nameRow);
  if (!columns.ok) return columns;
  const wrongCell = checkCells({ ...format, columns: columns.value }, rows, nameRow);
  if (!wrongCell) return checkBlanks(format, rows, nameRow) ?? ok(rows as Ticket);
  const swapped = rows.map((row, r) => row.map((_, c) => rows[c]?.[r]));
  if (checkCells(format, swapped, nameRow)) return wrongCell;
  return fail('swapped', phrase('tickets.swapped'));
}

/** The ways to share the balls among the columns: 90-ball ones run 10–19, or in Tambola 11–20. */
export function columnSets({ columns, otherColumns }: Format): (readonly Column[])[] {
  return otherColumns ? [columns, otherColumns] : [columns];
}

export function isInColumn(cell: unknown, { low, high }: Column): boolean {
  return typeof cell === 'number' && cell >= low && cell <= high;
}

/** A number that fits only one set of columns shows which the ticket keeps to. */
function chooseColumns(format: Format, rows: Rows, nameRow: RowNamer): Result<readonly Column[]> {
  const [usual, tambola] = columnSets(format);
  if (!usual || !tambola) return ok(format.columns);
  const onlyIn = (own: readonly Column[], other: readonly Column[]): Phrase | undefined => {
    for (const [r, row] of rows.entries()) {
      const c = row.findIndex(
        (cell, c) => isInColumn(cell, own[c]!) && !isInColumn(cell, other[c]!),
      );
      if (c < 0) continue;
      const { low, high } = own[c]!;
      return phrase('tickets.shows-range', {
        cell: nameCell(nameRow, r, c),
        given: quoted(row[c]),
        low,
        high,
      });
    }
    return undefined;
  };
  const [asTambola, asUsual] = [onlyIn(tambola, usual), onlyIn(usual, tambola)];
  if (!asTambola || !asUsual) return ok(asTambola ? tambola : usual);
  return fail('mixed-columns', phrase('tickets.mixed-columns', { one: asTambola, other: asUsual }));
}

function checkShape(format: Format, rows: Rows, nameRow: RowNamer): Failure | undefined {
  if (rows.length !== format.rows) {
    return fail(
      'wrong-shape',
      phrase('tickets.wrong-rows', { wanted: format.rows, count: rows.length }),
    );
  }
  const width = format.columns.length;
  const uneven = rows.findIndex((row) => row.length !== width);
  if (uneven < 0) return undefined;
  const [row, count] = [nameRow(uneven), rows[uneven]!.length];
  return fail('wrong-shape', phrase('tickets.wrong-cells', { row, count, wanted: width }));
}

function checkCells(format: Format, rows: Rows, nameRow: RowNamer): Failure | undefined {
  const rowOfNumber = new Map<number, number>();
  for (const [r, row] of rows.entries()) {
    for (const [c, { low, high }] of format.columns.entries()) {
      const number = row[c];
      const isFree = hasCell(format.free, r * row.length + c);
      if (number === null && (isFree || format.perRow)) continue;
      const cell = nameCell(nameRow, r, c);
      if (number === null) return fail('empty-cell', phrase('tickets.empty-cell', { cell }));
      if (isFree) {
        return fail(
          'not-free',
          phrase('tickets.not-free', { cell, format: format.id, given: quoted(number) }),
        );
      }
      if (typeof number !== 'number' || !Number.isInteger(number)) {
        return fail(
          'not-a-number',
          phrase('tickets.not-a-number', { cell, given: quoted(number) }),
        );
      }
      if (number < low || number > high) {
        return fail('out-of-range', phrase('tickets.out-of-range', { cell, number, low, high }));
      }
      const twin = rowOfNumber.get(number);
      if (twin !== undefined) {
        return fail('duplicate', phrase('tickets.duplicate', { cell, number, row: twin + 1 }));
      }
      rowOfNumber.set(number, r);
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
      phrase('tickets.wrong-numbers', { row: nameRow(r), count, wanted: perRow }),
    );
  }
  const empty = columns.findIndex((_, c) => rows.every((row) => row[c] === null));
  if (empty < 0) return undefined;
  return fail('empty-column', phrase('tickets.empty-column', { column: empty + 1 }));
}

function nameCell(nameRow: RowNamer, r: number, c: number): Phrase {
  return phrase('tickets.cell', { row: nameRow(r), column: c + 1 });
}
