import { dsvFormat } from 'd3-dsv';
import { fail, ok, type Result } from '../../result.ts';
import { formatNumber, quote } from '../../words.ts';
import { columnOf, FORMATS } from '../formats.ts';
import { readHeader, type Selector } from './header.ts';

/** A number, or nothing where the file has a blank, `FREE` or a sign for one. */
export type Cell = number | null;

/** A line of a file that holds anything: a row of cells, or a heading such as a title. */
export type Line =
  | { readonly number: number; readonly cells: readonly Cell[] }
  | { readonly number: number; readonly heading: string };

/** In order of trust: a tab or a semicolon is less likely than a comma to be part of a title. */
const PARSERS = ['\t', ';', '|', ','].map((separator) => ({ separator, ...dsvFormat(separator) }));

const NUMBER = /^'?(\d{1,9})(\.0+)?$/;
const LETTERED = /^([bingo])[ -]?(\d{1,2})$/i;
const NO_NUMBER = /^(free( space)?|f|x|null|[-–—_.·*★☆]*)$/i;
const LONGEST_LINE = 2000;
const MOST_LINES = 200_000;
const LONGEST_CELL = 3;
const MOST_NUMBERS_IN_HEADING = 5;

/** Reads one cell as people write it, or gives `undefined`. */
export function parseCell(text: string): Cell | undefined {
  const digits = NUMBER.exec(text)?.[1];
  if (digits) return Number(digits);
  return NO_NUMBER.test(text) ? null : undefined;
}

/** Sorts the lines of a CSV, TSV or spaced text. A row with anything but cells in it is refused. */
export function readLines(text: string): Result<Line[]> {
  const texts = text.split(/\r\n?|\n/, MOST_LINES + 1);
  if (texts.length > MOST_LINES) {
    return fail('too-large', `A file may hold up to ${formatNumber(MOST_LINES)} lines.`);
  }
  const lines: Line[] = [];
  let select: Selector | undefined;
  for (const [index, line] of texts.entries()) {
    const number = index + 1;
    if (!/[\p{L}\p{N}]/u.test(line)) continue;
    if (line.length > LONGEST_LINE) {
      const limit = formatNumber(LONGEST_LINE);
      return fail('too-large', `Line ${formatNumber(number)} is over ${limit} characters long.`);
    }
    const all = withoutLetters(fieldsOf(line));
    const fields = select?.(all) ?? all;
    if (!isRow(fields)) {
      if (isGarbledTicket(line)) {
        const fix = 'check its quotes, and use one separator throughout';
        return fail('garbled', `Line ${formatNumber(number)} cannot be split into cells; ${fix}.`);
      }
      const header = readHeader(all, number);
      if (!header.ok) return header;
      select = header.value ?? select;
      lines.push({ number, heading: all.filter(Boolean).join(' ') });
      continue;
    }
    const cells = fields.map(parseCell);
    const typo = fields[cells.indexOf(undefined)];
    if (typo !== undefined) {
      return fail('not-a-number', `Line ${formatNumber(number)}: ${quote(typo)} is not a number.`);
    }
    lines.push({ number, cells: cells as Cell[] });
  }
  return ok(lines);
}

/** Each line has its own separator, so a typed line among pasted ones reads too. */
function fieldsOf(raw: string): string[] {
  // Brackets are how a printed ticket shows its marks. The parser takes whatever follows a closing
  // quote for a separator.
  const line = raw
    .normalize('NFKC')
    .replace(/[[\]]/g, ' ')
    .replace(/" +(?=[\t;|,])/g, '"')
    .replace(/free space/gi, 'free');
  const parser = PARSERS.find(({ separator }) => line.includes(separator));
  const fields = parser ? parser.parseRows(line).flat() : line.trim().split(/\s+/);
  return fields
    .map((field) => field.trim().replace(/^"(.*)"$/, '$1'))
    .flatMap((field) => (/^\d+(\s+\d+)+$/.test(field) ? field.split(/\s+/) : field));
}

/** A row may be typed as it is called, `B1 I30 N34`. A header's `B1,I1,N1` has the wrong numbers. */
function withoutLetters(fields: string[]): string[] {
  const bare = fields.map((field) => {
    const [, letter = '', digits] = LETTERED.exec(field) ?? [];
    const column = columnOf(FORMATS.lotto75, Number(digits));
    return FORMATS.lotto75.columns[column]?.letter === letter.toUpperCase() ? digits! : field;
  });
  const changed = fields.filter((field, index) => field !== bare[index]);
  return new Set(changed.map((field) => field.charAt(0).toUpperCase())).size > 1 ? bare : fields;
}

/** A row is mostly numbers, mistyped or not. A heading such as "Game 1 of 3" is mostly words. */
function isRow(fields: readonly string[]): boolean {
  const filled = fields.filter((field) => !NO_NUMBER.test(field));
  if (!filled.some((field) => NUMBER.test(field))) return false;
  const short = filled.filter((field) => field.length <= LONGEST_CELL || NUMBER.test(field));
  if (short.length === filled.length && short.length >= 3) return true;
  const numeric = short.filter((field) => /\d/.test(field)).length;
  return numeric >= 2 && 2 * numeric > filled.length;
}

/** A stray quote or separator makes one field of many numbers. As a heading, they would be lost. */
function isGarbledTicket(line: string): boolean {
  const pieces = line.split(/[\s,;|"]+/);
  const numbers = pieces.filter((piece) => NUMBER.test(piece));
  return numbers.length > MOST_NUMBERS_IN_HEADING && isRow(pieces);
}
