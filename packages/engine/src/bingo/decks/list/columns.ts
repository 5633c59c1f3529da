// Which of a table's columns hold its items.
import { list, phrase, type Phrase, type Words } from '@parlour/messages';
import { fail, ok, type Result } from '../../../result.ts';
import { quoted } from '../../../words.ts';
import { headingOf, type Heading } from './headings.ts';
import { areMarks, isCount, withoutMarks } from './marks.ts';
import { filledIn, type Row } from './rows.ts';
import { splitOffHeadings, titleIn } from './top.ts';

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

/** Of a table whose header says which two are wanted. */
const MOST_COLUMNS = 30;

export function readEntries(table: readonly Row[]): Result<Entries> {
  const wide = table.find((row) => filledIn(row).length > MOST_COLUMNS);
  if (wide) return tooManyColumns(wide.line, filledIn(wide).length);
  const notes: Phrase[] = [];
  // Indenting with tabs moves an item along, but adds no column.
  const isPlain = table.every((row) => filledIn(row).length < 2);
  const rows = isPlain ? table.map((row) => ({ ...row, cells: filledIn(row) })) : table;
  const { above, header, sections, body } = splitOffHeadings(rows);
  for (const row of above) notes.push(phrase('list.title', describe(row)));
  if (header) notes.push(phrase('list.header', describe(header)));
  if (sections[0])
    notes.push(phrase('list.sections', { count: sections.length, ...describe(sections[0]) }));

  const headings = header?.cells.map(headingOf) ?? [];
  const used = usedColumns(body);
  const isNumbered = used.length > 1 && isNumbering(body, used, header);
  if (isNumbered) notes.push(phrase('list.numbering'));
  const columns = pickColumns(used.slice(Number(isNumbered)), headings);
  if (columns.length > 2) {
    const { line } = body.find(({ cells }) => cells[columns.at(-1)!])!;
    return tooManyColumns(line, columns.length);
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
  return ok({ entries, title: above[0] && titleIn(above[0]), notes });
}

function tooManyColumns(line: number, count: number): Result<never> {
  return fail('columns', phrase('list.columns', { line, count }));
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
  const wanted = used.filter((column) => headings[column] !== 'aside');
  const known = named('question', 'answer', 'word');
  return wanted.length > 2 && known.length === 2 ? known : wanted.length > 0 ? wanted : used;
}

/** A cell that is empty, as before a face with no question, has no say in whether there are marks. */
function unmarked(cells: readonly string[]): string[] {
  const filled = cells.filter((cell) => cell !== '');
  const bare = withoutMarks(filled).reverse();
  return cells.map((cell) => cell && bare.pop()!);
}

function describe(row: Row): { line: number; given: Words } {
  return { line: row.line, given: quoted(filledIn(row).join(', ')) };
}
