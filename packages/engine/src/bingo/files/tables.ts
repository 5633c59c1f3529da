import { fail, ok, type Failure, type Result } from '../../result.ts';
import { counted, formatNumber, quote } from '../../words.ts';
import { columnOf, type Format } from '../formats.ts';
import { hasCell } from '../patterns.ts';
import type { Cell, Line } from './lines.ts';

/** What a file holds in the place of one ticket. Whether it is a valid one is not yet known. */
export interface Found {
  readonly rows: unknown;
  /** The line of each row, in a file of lines. */
  readonly lines?: readonly number[];
  readonly serial?: number;
}

/**
 * Gathers lines into a format's tickets: a row a line, or a whole ticket a line. Headings may stand
 * only between tickets, and no row may be left over, so a row taken for a heading is never lost.
 */
export function gatherTickets(format: Format, file: readonly Line[]): Result<Found[]> {
  const found: Found[] = [];
  let rows: Cell[][] = [];
  let serial: number | undefined;
  /** The lines of every row since the last heading. */
  let section: number[] = [];
  const add = (ticket: Found): void => {
    found.push({ ...(serial !== undefined && { serial }), ...ticket });
    [rows, serial] = [[], undefined];
  };
  for (const line of file) {
    const whole = 'cells' in line ? wholeTicket(format, line.cells, line.number) : undefined;
    if ('heading' in line || whole) {
      if (rows.length > 0) return cutShort(format, section, line);
      section = [];
      if (whole) add(whole);
      else if ('heading' in line) serial = serialIn(line.heading) ?? serial;
      continue;
    }
    rows.push(fitRow(format, line.cells, rows.length));
    section.push(line.number);
    if (rows.length === format.rows) add({ rows, lines: section.slice(-format.rows) });
  }
  return rows.length > 0 ? cutShort(format, section) : ok(found);
}

/** Programs write 0 where a ticket has no number. */
export function zeroAsBlank<Value>(format: Format, cell: Value, index: number): Value | null {
  return cell === 0 && (format.perRow || hasCell(format.free, index)) ? null : cell;
}

/** A line as `bingo tickets --csv` writes it: every cell of a ticket, perhaps after its serial. */
function wholeTicket(format: Format, line: readonly Cell[], number: number): Found | undefined {
  const width = format.columns.length;
  const size = width * format.rows;
  if (line.filter((cell) => cell !== null).length <= 2 * (format.perRow ?? width)) return undefined;
  const hasSerial = line.length > size && (format.perRow !== undefined || line[size] !== null);
  const cells = line
    .slice(Number(hasSerial))
    .map((cell, index) => zeroAsBlank(format, cell, index));
  const rows = Array.from({ length: format.rows }, (_, r) =>
    cells.slice(r * width, (r + 1) * width),
  );
  rows.at(-1)!.push(...cells.slice(size).filter((cell) => cell !== null));
  return { rows, lines: rows.map(() => number), ...(hasSerial && line[0] && { serial: line[0] }) };
}

/** Drops a spreadsheet's empty margins, and puts back the blanks that spaced text leaves out. */
function fitRow(format: Format, line: readonly Cell[], row: number): Cell[] {
  const width = format.columns.length;
  const blanked = (cells: readonly Cell[]): Cell[] =>
    cells.map((cell, c) => zeroAsBlank(format, cell, row * width + c));
  if (line.length === width) return blanked(line);
  if (format.perRow)
    return byColumn(format, line.filter((cell) => cell !== null && cell !== 0) as number[]);
  const isNumber = (cell: Cell): boolean => cell !== null;
  const cells = line.slice(line.findIndex(isNumber), line.findLastIndex(isNumber) + 1);
  const free = cells.findIndex((_, c) => hasCell(format.free, row * width + c));
  return blanked(free >= 0 && cells.length === width - 1 ? cells.toSpliced(free, 0, null) : cells);
}

/** A number that finds its column taken goes in the next, where validation will name it. */
function byColumn(format: Format, numbers: readonly number[]): Cell[] {
  const cells: Cell[] = format.columns.map(() => null);
  for (const number of numbers) {
    const home = columnOf(format, Math.min(number, format.balls));
    const vacant = cells.indexOf(null, home);
    cells[vacant >= 0 ? vacant : Math.max(0, cells.lastIndexOf(null))] = number;
  }
  return numbers.length > cells.length ? [...numbers] : cells;
}

function serialIn(heading: string): number | undefined {
  const digits = /^(?:ticket|card) ?(?:#|no\.?|number)? ?(\d{1,9})(?::|$)/i.exec(heading)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Where empty rows set the tickets apart, the short one need not be the last. */
function shortTicket(format: Format, section: readonly number[]): readonly number[] {
  const blocks: number[][] = [];
  for (const [index, line] of section.entries()) {
    if (section[index - 1] !== line - 1) blocks.push([]);
    blocks.at(-1)!.push(line);
  }
  const odd = blocks.filter(({ length }) => length % format.rows > 0);
  const rows = odd.length === 1 ? odd[0]! : section;
  return rows.slice(-(rows.length % format.rows));
}

function cutShort(format: Format, section: readonly number[], next?: Line): Failure {
  const lines = shortTicket(format, section);
  const has = `has ${counted(lines.length, 'row')} of ${format.rows}`;
  const cause =
    next && 'heading' in next && lines.at(-1) === section.at(-1)
      ? ` before line ${formatNumber(next.number)}, where ${quote(next.heading)} is not a row of numbers`
      : '';
  return fail('cut-short', `The ticket from line ${formatNumber(lines[0]!)} ${has}${cause}.`);
}
