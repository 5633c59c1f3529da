// Which of a table's rows and columns hold its items.
import { list, phrase, type Phrase, type Words } from '@parlour/messages';
import { fail, ok, type Result } from '../../../result.ts';
import { quoted } from '../../../words.ts';
import { headingOf, type Heading } from './headings.ts';
import { areMarks, isCount, withoutMarks } from './marks.ts';
import { filledIn, type Row } from './rows.ts';
import { LINES_ABOVE } from './separator.ts';

/** One line of a list, before those that share a face are merged. */
export interface Entry {
  readonly line: number;
  /** Empty if the face itself is called. */
  readonly question: string;
  readonly face: string;
}

export interface Entries {
  readonly entries: readonly Entry[];
  /** What stood above the list. */
  readonly title?: string | undefined;
  readonly notes: readonly Phrase[];
}

/** "# Animals" or "Animals:". */
const SECTION = /^#{1,6} (.+)$|^(.+):$/;

export function readEntries(table: readonly Row[]): Result<Entries> {
  const notes: Phrase[] = [];
  // Indenting with tabs moves an item along, but adds no column.
  const isPlain = table.every((row) => filledIn(row).length < 2);
  const rows = isPlain ? table.map((row) => ({ ...row, cells: filledIn(row) })) : table;
  const { above, header, body } = splitOffTop(rows.filter((row) => filledIn(row).length > 0));
  for (const row of above) notes.push(phrase('list.title', describe(row)));
  if (header) notes.push(phrase('list.header', describe(header)));

  const headings = header?.cells.map(headingOf) ?? [];
  const used = usedColumns(body);
  const isNumbered = used.length > 1 && isNumbering(body, used, header);
  if (isNumbered) notes.push(phrase('list.numbering'));
  const columns = pickColumns(used.slice(Number(isNumbered)), headings);
  if (columns.length > 2) {
    const { line } = body.find(({ cells }) => cells[columns.at(-1)!])!;
    return fail('columns', phrase('list.columns', { line, count: columns.length }));
  }
  const unused = used.slice(Number(isNumbered)).filter((column) => !columns.includes(column));
  if (unused.length > 0) {
    const names = unused.map((column) => quoted(header!.cells[column] ?? ''));
    notes.push(phrase('list.unused', { count: unused.length, names: list(names.slice(0, 3)) }));
  }
  if (columns[0]! > columns[1]!) notes.push(phrase('list.answers-first'));

  const opening = body.map(({ cells }) => cells[Math.min(...columns)] ?? '');
  const bare = isNumbered ? opening : unmarked(opening);
  if (bare.some((cell, at) => cell !== opening[at])) notes.push(phrase('list.marks'));
  const entries = body.flatMap(({ line, cells }, at): Entry[] => {
    const picked = columns.map((c) => (c === Math.min(...columns) ? bare[at]! : (cells[c] ?? '')));
    const [question = '', face = ''] = columns.length > 1 ? picked : ['', ...picked];
    return question || face ? [{ line, question, face }] : [];
  });
  const [title] = above.map((row) => filledIn(row)[0]!.replace(SECTION, '$1$2'));
  return ok({ entries, title, notes });
}

interface Parts {
  readonly above: readonly Row[];
  readonly header?: Row;
  readonly body: readonly Row[];
}

function splitOffTop(rows: readonly Row[]): Parts {
  const isLone = (row: Row): boolean => filledIn(row).length === 1;
  const start = rows.findIndex((row) => !isLone(row));
  const at = start < 0 ? Number(isTitle(rows)) : start;
  const next = rows[at];
  if (next && at < LINES_ABOVE && isHeader(next, rows.slice(at + 1))) {
    return { above: rows.slice(0, at), header: next, body: rows.slice(at + 1) };
  }
  // Above questions, a lone cell in their column has no answer to go on a card.
  const hasTitle =
    at === 1 &&
    (start < 0 || (rows.length > 3 && !!rows[0]!.cells[0] && !rows.slice(1).some(isLone)));
  return { above: rows.slice(0, Number(hasTitle)), body: rows.slice(Number(hasTitle)) };
}

/** Whether the first line of a plain list is written as a heading, or alone has no mark. */
function isTitle(rows: readonly Row[]): boolean {
  const [first = '', ...rest] = rows.map(({ cells }) => cells[0]!);
  if (rest.length === 0 || headingOf(first)) return false;
  if (SECTION.test(first)) return !rest.every((line) => SECTION.test(line));
  const [top, ...bare] = withoutMarks([first, ...rest]);
  if (top === first && rest.length > 2 && bare.every((line, at) => line !== rest[at])) return true;
  // A spreadsheet's title stands over an empty row, and then the header.
  return rows[1]!.line > rows[0]!.line + 1 && isHeader(rows[1]!, rows.slice(2));
}

function isHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledIn(row);
  const headings = cells.map(headingOf);
  // One letter or "no" is a heading only beside another, and so is a language among languages.
  if (cells.length === 1) {
    const isNamed = /^(question|answer|word)$/.test(headings[0] ?? '') && cells[0]!.length > 1;
    const alike = below.filter((other) => headingOf(filledIn(other)[0]!) === headings[0]);
    return isNamed && below.length > 0 && alike.length < 2;
  }
  if (cells.every((cell) => /^[an]$/i.test(cell))) return false;
  const named = headings.filter((heading, at) => heading && cells[at]!.length > 1);
  return headings.every(Boolean) || (cells.length > 2 && named.length > 1);
}

function usedColumns(rows: readonly Row[]): number[] {
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at : []))));
  return [...used].sort((one, other) => one - other);
}

/** Beside numbers, or under a question's heading, 1, 2, 3 are what the caller asks. */
function isNumbering(rows: readonly Row[], used: readonly number[], header?: Row): boolean {
  const cellsOf = (column: number): string[] => rows.map(({ cells }) => cells[column] ?? '');
  const first = cellsOf(used[0]!);
  const name = header?.cells[used[0]!];
  if (name && headingOf(name) !== 'number' && used.length === 2) return false;
  if (areMarks(first)) return true;
  if (header) return (!name || headingOf(name) === 'number') && first.every(isNumeric);
  return isCount(first) && (used.length > 2 || !cellsOf(used[1]!).every(isNumeric));
}

function isNumeric(cell: string): boolean {
  return !/\p{L}/u.test(cell) && /\d|^$/.test(cell);
}

/** The question's column and then the face's, or one alone. Too many if no header chooses. */
function pickColumns(used: number[], headings: readonly (Heading | undefined)[]): number[] {
  const named = (...wanted: Heading[]): number[] =>
    used.filter((column) => wanted.includes(headings[column]!));
  const [[question], [answer]] = [named('question'), named('answer')];
  if (question !== undefined && answer !== undefined) return [question, answer];
  const wanted = used.filter((column) => !named('aside').includes(column));
  const known = named('question', 'answer', 'word');
  return wanted.length > 2 && known.length === 2 ? known : wanted.length > 0 ? wanted : used;
}

/** A cell that is empty, as before a face with no question, has no say in whether there are marks. */
function unmarked(cells: readonly string[]): string[] {
  const filled = cells.filter((cell) => cell !== '');
  const bare = withoutMarks(filled);
  // Signs that are called, such as + and *, are not bullets before nothing.
  if (bare.every((cell) => cell === '')) return [...cells];
  return cells.map((cell) => cell && bare.shift()!);
}

function describe(row: Row): { line: number; given: Words } {
  return { line: row.line, given: quoted(filledIn(row).join(', ')) };
}
