import { FORMATS, type Column, type Format, type FormatId } from '../formats.ts';
import { hasCell } from '../patterns/pattern.ts';
import { columnSets, isInColumn, validateTicket } from '../tickets/validate.ts';
import type { Cell } from './fields.ts';
import type { Found } from './tags.ts';

type Cells = readonly Cell[];

const SAMPLED_TICKETS = 20;

/** The numbers among some cells. Programs write 0 where a ticket has none. */
export function numbersIn(cells: Cells): number[] {
  return cells.filter((cell): cell is number => Boolean(cell));
}

/** Takes a 0 for a blank, where the format may have one. `index` counts cells row by row. */
export function zeroAsBlank<Value>(format: Format, cell: Value, index: number): Value | null {
  return cell === 0 && (format.perRow || hasCell(format.free, index)) ? null : cell;
}

/** Whether each number is in the range of the column at its place. */
export function keepsToColumns({ columns }: Format, numbers: readonly number[]): boolean {
  return columns.every((column, c) => isInColumn(numbers[c], column));
}

/** Cuts a line that holds a whole ticket into rows. Cells left over go in the last, to be named. */
export function cutIntoRows(format: Format, line: Cells): Cell[][] {
  const width = format.columns.length;
  const cells = line.map((cell, index) => zeroAsBlank(format, cell, index));
  const rows = Array.from({ length: format.rows }, (_, r) =>
    cells.slice(r * width, (r + 1) * width),
  );
  rows.at(-1)!.push(...cells.slice(width * format.rows).filter((cell) => cell !== null));
  return rows;
}

/** Drops a spreadsheet's empty margins, and puts back the blanks that spaced text leaves out. */
export function fitRows(format: Format, lines: readonly Cells[]): Cell[][] {
  const [usual, other] = columnSets(format).map((columns) =>
    lines.map((line, row) => fitRow(format, columns, line, row)),
  );
  return other && !validateTicket(format, usual).ok && validateTicket(format, other).ok
    ? other
    : usual!;
}

function fitRow(format: Format, columns: readonly Column[], line: Cells, row: number): Cell[] {
  const width = columns.length;
  const blanked = (cells: Cells): Cell[] =>
    cells.map((cell, c) => zeroAsBlank(format, cell, row * width + c));
  if (line.length === width) return blanked(line);
  if (format.perRow) return byColumn(columns, numbersIn(line));
  const isNumber = (cell: Cell): boolean => cell !== null;
  const cells = line.slice(line.findIndex(isNumber), line.findLastIndex(isNumber) + 1);
  const free = cells.findIndex((_, c) => hasCell(format.free, row * width + c));
  return blanked(free >= 0 && cells.length === width - 1 ? cells.toSpliced(free, 0, null) : cells);
}

/** A number that finds its column taken goes in the next, where validation will name it. */
function byColumn(columns: readonly Column[], numbers: number[]): Cell[] {
  if (numbers.length > columns.length) return numbers;
  const cells: Cell[] = columns.map(() => null);
  for (const number of numbers) {
    const home = columns.findIndex(({ high }) => number <= high);
    const vacant = cells.indexOf(null, home);
    cells[vacant >= 0 ? vacant : cells.lastIndexOf(null)] = number;
  }
  return cells;
}

/** The format that fits best, among those that make some ticket valid if there are any. */
export function likeliestFormat(ticketsAs: (format: Format) => readonly Found[]): FormatId {
  const fits = Object.values(FORMATS).map((format) => {
    const grids = ticketsAs(format)
      .slice(0, SAMPLED_TICKETS)
      .map(({ rows }) => rows);
    const hasValid = grids.some((rows) => validateTicket(format, rows).ok);
    return { id: format.id, fit: Number(hasValid) + fitOf(format, grids) };
  });
  const best = fits.reduce((best, next) => (next.fit > best.fit ? next : best));
  return best.fit > 0.5 ? best.id : 'lotto75';
}

/** The share of cells that hold a number of their own column, or a blank that is allowed. */
export function fitOf(format: Format, grids: readonly unknown[]): number {
  const cells = grids.flatMap((rows) => fitOfCells(format, rows));
  return cells.filter(Boolean).length / Math.max(1, cells.length);
}

function fitOfCells(format: Format, rows: unknown): boolean[] {
  if (!Array.isArray(rows)) return [false];
  const width = format.columns.length;
  const sets = columnSets(format);
  return rows.slice(0, format.rows + 1).flatMap((row: unknown, r) => {
    const cells: unknown[] = Array.isArray(row) ? row.slice(0, 2 * width) : [];
    const numbers = cells.filter((cell) => cell !== null).length;
    const rowFits = cells.length === width && numbers === (format.perRow ?? numbers);
    return format.columns.flatMap((_, c) => {
      const cell = cells[c];
      if (hasCell(format.free, r * width + c)) return cell === null;
      if (cell === null && format.perRow) return [];
      return rowFits && sets.some((columns) => isInColumn(cell, columns[c]!));
    });
  });
}
