// Which of a table's rows are not items: a title, a header, and the headings of its parts.
import { headingOf, isLoneHeading, isQuizHeading } from './headings.ts';
import { withoutMarks } from './marks.ts';
import { filledIn, type Row } from './rows.ts';

export interface Parts {
  readonly above: readonly Row[];
  readonly header: Row | undefined;
  readonly sections: readonly Row[];
  readonly body: readonly Row[];
}

/** The lines that may stand above a header, such as a title and a date. */
export const LINES_ABOVE = 5;

/** Of the smallest card. */
const FEWEST_ITEMS = 8;

/** "# Animals" or "Animals:". */
const SECTION = /^#{1,6} (.+)$|^(.+):$/;

export function splitOffHeadings(rows: readonly Row[]): Parts {
  const start = rows.findIndex((row) => !isLone(row));
  const at = start < 0 ? countTitleLines(rows) : start;
  const hasHeader =
    at < Math.min(LINES_ABOVE, rows.length) && isHeader(rows[at]!, rows.slice(at + 1));
  // Above questions, a lone cell in their column has no answer to go on a card.
  const isTitled =
    at === 1 && rows.length > 3 && !!rows[0]!.cells[0] && !rows.slice(1).some(isLone);
  const top = hasHeader || start < 0 ? at : Number(isTitled);
  const rest = rows.slice(top + Number(hasHeader));
  const sections = new Set(start < 0 ? sectionsIn(rest) : []);
  return {
    above: rows.slice(0, top),
    header: hasHeader ? rows[at] : undefined,
    sections: [...sections],
    body: rest.filter((row) => !sections.has(row)),
  };
}

export function titleIn(row: Row): string {
  return filledIn(row)[0]!.replace(SECTION, '$1$2');
}

function isLone(row: Row): boolean {
  return filledIn(row).length === 1;
}

/** Of a plain list. An export or a Markdown page may open with several lines that begin with "#". */
function countTitleLines(rows: readonly Row[]): number {
  const count = rows.findIndex(({ cells }) => !/^#+ /.test(cells[0]!));
  return count > 1 && count < LINES_ABOVE ? count : Number(hasTitle(rows));
}

/** Whether the first line of a plain list is written as a heading, or alone has no mark. */
function hasTitle(rows: readonly Row[]): boolean {
  const [first = '', ...rest] = rows.map(({ cells }) => cells[0]!);
  if (rest.length === 0 || isLoneHeading(first)) return false;
  if (SECTION.test(first)) return !rest.every((line) => SECTION.test(line));
  const [top, ...bare] = withoutMarks([first, ...rest]);
  if (top === first && rest.length > 2 && bare.every((line, at) => line !== rest[at])) return true;
  // A spreadsheet's title stands over an empty row, and then the header.
  return rows[1]!.line > rows[0]!.line + 1 && isHeader(rows[1]!, rows.slice(2));
}

function isHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledIn(row);
  if (cells.length === 1) return below.length > 0 && isLoneHeading(cells[0]!);
  if (cells.every((cell) => /^[an]$/i.test(cell))) return false;
  if (cells.every(headingOf)) return true;
  if (cells.some((cell) => /\d/.test(cell))) return false;
  const named = cells.filter((cell) => cell.length > 1 && headingOf(cell));
  if (cells.length > 2) return named.length > 1;
  // In a deck of vocabulary, "question" has its translation beside it, and so has every other word.
  const isQuiz = below.every((other) => filledIn(other).some((cell) => /[\d ?]/.test(cell)));
  const areSums =
    below.length > 2 && below.every((other) => filledIn(other).every((cell) => /\d/.test(cell)));
  return areSums || (isQuiz && cells.some(isQuizHeading)) || aloneHasCapitals(cells, below);
}

/** "Animal, Sound" above "cat, meow" and many more of its kind. */
function aloneHasCapitals(cells: readonly string[], below: readonly Row[]): boolean {
  return (
    below.length >= FEWEST_ITEMS &&
    cells.every((cell) => /^\p{Lu}/u.test(cell)) &&
    below.every((row) => filledIn(row).every((cell) => /^[\p{Ll}\d]/u.test(cell)))
  );
}

/** Headings that follow an empty line, or that stand unmarked among marked items. */
function sectionsIn(rows: readonly Row[]): Row[] {
  const lines = rows.map(({ cells }) => cells[0]!);
  const bare = withoutMarks(lines);
  return rows.filter(({ line }, at) => {
    const next = lines[at + 1];
    if (!SECTION.test(lines[at]!) || bare[at] !== lines[at]) return false;
    if (next === undefined || SECTION.test(next)) return false;
    return bare[at + 1] !== next || (at > 0 && line > rows[at - 1]!.line + 1);
  });
}
