// Whether a list has columns, and what parts them. Phrases hold commas too.
import { phrase, type Phrase } from '@parlour/messages';
import { fail, ok, type Result } from '../../../result.ts';
import { headingOf } from './headings.ts';
import { filledIn, readRows, type Row, type Separator } from './rows.ts';
import { LINES_ABOVE } from './top.ts';

export interface Table {
  readonly rows: readonly Row[];
  readonly notes: readonly Phrase[];
}

/** In the order in which they win a tie: a phrase is likelier to hold a comma than a semicolon. */
const SIGNS = ['|', ';', ','] as const;
type Sign = (typeof SIGNS)[number];

/** A spreadsheet's own word on it, as the first line. */
const DECLARED = /^"?sep=([\t;,|])"?[\t;,]*(?=\n)/i;

/** A tab between two texts, which no one types within a phrase. */
const INNER_TAB = /[^\t\n ] *\t[\t ]*[^\t\n ]/;

/** Fewer lines are the start of a list that is being typed, and show no habit yet. */
const FEWEST_LINES = 3;
/** One line with this many cells is a whole list, written across. */
const FEWEST_ACROSS = 8;

/** A number that opens a line, such as 1,000 or €2,50. */
const OPENING_NUMBER = /^\P{L}{0,2}\d+,\d/u;

/** Cuts a list into rows and cells. `name` is its file's, if it has one. */
export function readTable(text: string, name: string): Result<Table> {
  const cut = (separator: Separator, ...notes: Phrase[]): Result<Table> =>
    ok({ rows: downwards(readRows(text.replace(DECLARED, ''), separator)), notes });
  const declared = DECLARED.exec(text)?.[1];
  if (declared) return cut(declared as Separator);

  const [{ sign, rows, share }] = SIGNS.map((sign) => tryOut(text, sign)).sort(
    (one, other) => other.share - one.share,
  ) as [Trial];
  const isCsv = /\.csv$/i.test(name);
  // A tab that was pasted into a cell or two of a CSV makes no column.
  const isStrayTab = isCsv && share > 0.5 && tryOut(text, '\t').share <= 0.5;
  if (INNER_TAB.test(text) && !isStrayTab) return cut('\t');
  if (isAcross(rows) || rows.slice(0, LINES_ABOVE).some(isHeader)) return cut(sign);
  if (share <= 0.5) return cut('\n');

  const lines = text.split('\n');
  const split = rows.filter(({ cells }) => cells.length > 1);
  // A spreadsheet fills out every row with separators, which no sentence ends in.
  const isPadded = share === 1 && split.some(({ cells }) => cells.at(-1) === '');
  const worded = split.filter(({ line }) => readsAsWords(lines[line - 1]!, sign, isCsv));
  if (2 * worded.length <= split.length || (isPadded && isCsv)) {
    return cut(sign, ...(isCsv || sign === '|' ? [] : noteOfColumns(split, sign)));
  }
  if (sign === ';' && share === 1) return cut(sign, ...noteOfColumns(split, sign));
  if (rows.length < FEWEST_LINES) return cut('\n');
  if (split.every((row) => filledIn(row).length === 1)) return cut(sign);
  const isEven = new Set(split.map(({ cells }) => cells.length)).size === 1;
  if (!isCsv || !isEven) return cut('\n', phrase('list.kept-whole', { sign }));
  const whole = rows.find(({ cells }) => cells.length === 1);
  if (!whole) return cut(sign, ...noteOfColumns(split, sign));
  const lineOf = { with: split[0]!.line, without: whole.line };
  return fail('ambiguous', phrase('list.ambiguous', { sign, ...lineOf }));
}

function isAcross(rows: readonly Row[]): boolean {
  return rows.length === 1 && filledIn(rows[0]!).length >= FEWEST_ACROSS;
}

function downwards(rows: readonly Row[]): readonly Row[] {
  if (!isAcross(rows)) return rows;
  return filledIn(rows[0]!).map((cell) => ({ line: rows[0]!.line, cells: [cell] }));
}

interface Trial<Tried extends Separator = Sign> {
  readonly sign: Tried;
  readonly rows: readonly Row[];
  /** Of the rows, those that it cuts. */
  readonly share: number;
}

function tryOut<Tried extends Separator>(text: string, sign: Tried): Trial<Tried> {
  const rows = text.includes(sign) ? readRows(text, sign) : [];
  const cut = rows.filter(({ cells }) => cells.length > 1);
  return { sign, rows, share: cut.length / Math.max(1, rows.length) };
}

/** Whether it names a question's column and an answer's, or two others that lists have. */
function isHeader(row: Row): boolean {
  const cells = filledIn(row);
  return cells.length > 1 && cells.length < FEWEST_ACROSS && cells.every(headingOf);
}

/** A writer puts a space after a comma, and a spreadsheet none. */
function readsAsWords(line: string, sign: Sign, isCsv: boolean): boolean {
  if (sign === '|') return false;
  const unquoted = line.replace(/"[^"]*"/g, '""');
  if (sign === ',' && !isCsv && OPENING_NUMBER.test(unquoted)) return true;
  return !new RegExp(`${sign}\\S|""${sign}|${sign} +""`).test(unquoted);
}

function noteOfColumns(split: readonly Row[], sign: Sign): Phrase[] {
  return split.some((row) => filledIn(row).length > 1) ? [phrase('list.cut', { sign })] : [];
}
