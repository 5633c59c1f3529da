import type { Column, Format } from '../formats.ts';
import { hasCell } from '../patterns/pattern.ts';
import { columnSets, isInColumn, validateTicket } from '../tickets/validate.ts';
import type { Cell } from './fields.ts';

type Cells = readonly Cell[];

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
