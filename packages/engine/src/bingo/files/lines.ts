import { phrase } from '@parlour/messages';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';
import { FORMATS, type Format } from '../formats.ts';
import { countNumbers, parseCell, splitLine, type Cell } from './fields.ts';
import { keepsToColumns, numbersIn } from './grid.ts';
import { pickFields, readHeader, type Header } from './header.ts';
import { tagsInFields, tagsInHeading, type LabelClue, type Tags } from './tags.ts';
import * as known from './vocabulary.ts';

/** A line of cells: one row of a ticket, or all of them. */
export interface Row extends Tags {
  readonly kind: 'row';
  readonly number: number;
  readonly cells: readonly Cell[];
  /** The cells as they are written. */
  readonly fields: readonly string[];
  readonly clues?: readonly LabelClue[];
}

/** A line that holds no cells. The text of a draw is its balls. */
export interface Words {
  readonly kind: 'draw' | 'header' | 'total' | 'heading';
  readonly number: number;
  readonly text: string;
  /** A draw or a total, read as the row of a holder who is called `Draw` or `Sum`. */
  readonly asRow?: Row | undefined;
}

export type Line = Row | Words;

const LONGEST_LINE = 2000;
const MOST_LINES = 200_000;
const MOST_LINES_IN_FIELD = 4;
const LONGEST_CELL = 3;
const MOST_NUMBERS_IN_HEADING = 5;

const DRAW = new RegExp(
  String.raw`^(?:${known.DRAWN}|${known.DRAW}(?=:? \S+ \S+ \S))\b:? ?((?:[bingo][ -]?)?\d[\d bingo-]*)$`,
  'iu',
);
const TOTAL = new RegExp(`^${known.TOTAL}:?$`, 'iu');
const CHANCES = new RegExp(String.raw`^${known.CHANCES} \D{0,30}\d+[^:]{0,30}: \p{L}`, 'iu');

/** Says what each line of a CSV, TSV or spaced text is. That does not depend on the format. */
export function readLines(text: string): Result<Line[]> {
  const texts = text.split(/\r\n?|\n/, MOST_LINES + 1);
  if (texts.length > MOST_LINES) {
    return fail('too-large', phrase('file.too-many-lines', { most: MOST_LINES }));
  }
  const lines: Line[] = [];
  let header: Header | undefined;
  for (const [index, raw] of joinQuoted(texts).entries()) {
    if (!/[\p{L}\p{N}]/u.test(raw) || CHANCES.test(raw)) continue;
    const number = index + 1;
    if (raw.length > LONGEST_LINE) {
      return fail('too-large', phrase('file.line-too-long', { line: number, most: LONGEST_LINE }));
    }
    const fields = splitLine(raw);
    const text = fields.filter(Boolean).join(' ');
    const balls = DRAW.exec(text)?.[1];
    const named = readHeader(fields, number);
    if (!named.ok) return named;
    const picked = (header && pickFields(header, fields)) ?? bareRow(fields);
    const cells = picked.fields.map(parseCell);
    const typo = picked.fields[cells.indexOf(undefined)];
    const row: Row | undefined =
      typo === undefined ? { kind: 'row', number, cells: cells as Cell[], ...picked } : undefined;
    if (balls) {
      lines.push({ kind: 'draw', number, text: balls, asRow: row });
    } else if (named.value) {
      header = named.value;
      lines.push({ kind: 'header', number, text });
      const corner = fields
        .slice(0, Math.min(...header.cells))
        .join(' ')
        .trim();
      if (tagsInHeading(corner).label) lines.push({ kind: 'heading', number, text: corner });
    } else if (isTotal(fields) && !tagsInHeading(text).label) {
      lines.push({ kind: 'total', number, text, asRow: row });
    } else if (isRow(picked.fields)) {
      if (!row) {
        return fail(
          'not-a-number',
          phrase('file.not-a-number', { line: number, given: quoted(typo) }),
        );
      }
      lines.push(row);
    } else if (isGarbled(raw)) {
      return fail('garbled', phrase('file.garbled', { line: number }));
    } else {
      lines.push({ kind: 'heading', number, text });
    }
  }
  return ok(lines);
}

/** A spreadsheet quotes a name that has line breaks. Its lines keep their places, as empty ones. */
function joinQuoted(texts: readonly string[]): string[] {
  const lines = [...texts];
  for (const [at, line] of lines.entries()) {
    if (!/(^|[\t;|,])"\p{L}[^"]*$/u.test(line)) continue;
    const next = lines.slice(at + 1, at + MOST_LINES_IN_FIELD);
    const end = next.findIndex((text) => text.includes('"'));
    if (end < 0 || !/^[^"]+"([\t;|,]|$)/.test(next[end]!)) continue;
    lines[at] = [line, ...next.slice(0, end + 1)].join(' ');
    lines.fill('', at + 1, at + end + 2);
  }
  return lines;
}

/** Without a header, a row is its cells, perhaps after its tags. */
function bareRow(written: readonly string[]): Tags & { fields: string[] } {
  const fields = written.flatMap((field) =>
    /^\d+(\s+\d+)+$/.test(field) ? field.split(/\s+/) : field,
  );
  const start = fields.findLastIndex((field) => parseCell(field) === undefined) + 1;
  const cells = fields.slice(start);
  const tags =
    start > 0 && countNumbers(cells) >= 3 && tagsInFields(fields.slice(0, start).filter(Boolean));
  return tags ? { ...tags, fields: cells } : { fields };
}

function isTotal(fields: readonly string[]): boolean {
  const word = fields.findIndex((field) => TOTAL.test(field));
  return word >= 0 && fields.slice(word).some((field) => /\d/.test(field));
}

/** A row is mostly numbers, mistyped or not. A heading such as "Game 1 of 3" is mostly words. */
function isRow(fields: readonly string[]): boolean {
  if (countNumbers(fields) === 0) return false;
  const filled = fields.filter((field) => parseCell(field) !== null);
  const short = filled.filter(
    (field) => field.length <= LONGEST_CELL || parseCell(field) !== undefined,
  );
  if (short.length === filled.length && short.length >= 3) return true;
  const numeric = short.filter((field) => /\d/.test(field)).length;
  return numeric >= 2 && 2 * numeric > filled.length;
}

/** A stray quote or separator makes one field of many numbers. */
function isGarbled(line: string): boolean {
  const pieces = line.split(/[\s,;|"]+/);
  return countNumbers(pieces) > MOST_NUMBERS_IN_HEADING && isRow(pieces);
}

/** Says so if a file in which no ticket could be read has several of them abreast. */
export function findSideBySide(lines: readonly Line[]): Failure | undefined {
  const rows = lines.filter((line) => line.kind === 'row').slice(0, 2);
  const fits = (format: Format): boolean => rows.every((row) => holdsSeveralRows(format, row));
  if (rows.length < 2 || !Object.values(FORMATS).some(fits)) return undefined;
  return fail('side-by-side', phrase('file.side-by-side', { line: rows[0]!.number }));
}

function holdsSeveralRows(format: Format, { cells }: Row): boolean {
  const numbers = numbersIn(cells);
  const width = format.columns.length;
  const perRow = format.perRow ?? width;
  const count = numbers.length / perRow;
  if (!Number.isInteger(count) || count < 2) return false;
  // Without gaps between them, the rows could be those of one ticket on a line.
  if (count > 2 && format.perRow && cells.length < count * width) return false;
  if (count === format.rows && cells.length <= count * width + 1) return false;
  return Array.from({ length: count }, (_, at) =>
    numbers.slice(at * perRow, (at + 1) * perRow),
  ).every((row) =>
    format.perRow ? row.every((n, c) => n > (row[c - 1] ?? 0)) : keepsToColumns(format, row),
  );
}
