// Bullets and numbering. "1. FC Köln", "-5" and "7 - 2" look the same, so the whole list decides.

/** No item begins with one of these. */
const SURE_BULLET = /^[•◦‣⁃▪▫·☐☑\uF0A7\uF0B7\uF0D8\uF0FC] ?/u;
const BULLET = /^(?:[-–—*+>●○■□◆➢➤►→✓](?: |$)(?:\[[ x]\] )?|\[[ x]?\] )/iu;
/** Without its space it may be a suffix or a sign, unless every line has one. */
const TIGHT_BULLET = /^[-–*](?=[\p{L}¿¡])/u;
const NUMBER =
  /^(?:\(?(\d{1,4}|[a-z])\)(?: |$|(?=\p{L}))|(\d{1,4}|[a-z])\.(?: |$)|(\d{1,4})(?:\.|: | [-–—] )(?=[\p{L}¿¡]))/u;

/** So many marked lines are a habit, however long the list. */
const HABIT = 3;

interface Mark {
  readonly length: number;
  readonly number?: number;
}

/** The lines without their marks, where the list has them. A line that was only a mark is empty. */
export function withoutMarks(lines: readonly string[]): string[] {
  const isTight = lines.length >= HABIT && lines.every((line) => TIGHT_BULLET.test(line));
  if (isTight) return lines.map((line) => line.slice(1));
  const marks = lines.map(markOf);
  const numbers = marks.flatMap((mark) => mark?.number ?? []);
  // A sign alone on its line may be an item, so it goes only where others have gone.
  const isBullet = (mark: Mark | undefined, at: number): boolean =>
    !!mark && mark.number === undefined && mark.length < lines[at]!.length;
  const bullets = marks.filter(isBullet).length;
  // Markdown numbers every line 1, and a list that was pasted together has marks of every kind.
  const isAllMarked =
    marks.every(Boolean) &&
    (bullets > 0 || (numbers.length >= HABIT && numbers.every((number) => number === 1)));
  const isNumbered = isAllMarked || countsUp(numbers);
  const marked = bullets + (isNumbered ? numbers.length : 0);
  const hasMarks = marked >= HABIT || 2 * marked > lines.length;
  return lines.map((line, at) => {
    const mark = marks[at];
    const isMark = mark && hasMarks && (mark.number === undefined || isNumbered);
    return isMark ? line.slice(mark.length) : line.replace(SURE_BULLET, '');
  });
}

/** Whether a column holds nothing but bullets, or numbers with their stops, as Word copies them. */
export function areMarks(cells: readonly string[]): boolean {
  const filled = cells.filter((cell) => cell !== '');
  // Signs that are called, such as + and *, differ. Word's bullets do by level.
  const isHabit =
    new Set(filled).size === 1 || filled.every((cell) => /\w/.test(cell) || SURE_BULLET.test(cell));
  return isHabit && withoutMarks(filled.map((cell) => `${cell} x`)).every((line) => line === 'x');
}

/** Whether a column counts its rows from 0 or 1, perhaps with gaps where some were taken out. */
export function isCount(cells: readonly string[]): boolean {
  const numbers = cells.map((cell) => (/^\d{1,4}$/.test(cell) ? Number(cell) : NaN));
  const rises = numbers.every((number, at) => (at === 0 ? number <= 1 : number > numbers[at - 1]!));
  return rises && countsUp(numbers);
}

function markOf(line: string): Mark | undefined {
  const bullet = SURE_BULLET.exec(line) ?? BULLET.exec(line);
  if (bullet) return { length: bullet[0].length };
  const [mark, ...labels] = NUMBER.exec(line) ?? [];
  const label = labels.find(Boolean);
  return label
    ? { length: mark!.length, number: parseInt(label, /\d/.test(label) ? 10 : 36) }
    : undefined;
}

/** In any order, since a list may be sorted after it is numbered. Dates and ranks leave gaps. */
function countsUp(numbers: readonly number[]): boolean {
  const present = new Set(numbers);
  const followed = [...present].filter((number) => present.has(number + 1)).length;
  return followed > 0 && 2 * followed >= present.size - 1;
}
