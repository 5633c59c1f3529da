import { parseChoice } from '../input.ts';
import type { Result } from '../result.ts';
import type { Grid, Mask, Pattern } from './patterns/pattern.ts';
import { centre, corners, diagonals, full, line, twoLines } from './patterns/usual.ts';

/** The numbers that one column of a ticket may hold. */
export interface Column {
  /** Empty in formats whose columns have none. */
  readonly letter: string;
  readonly low: number;
  readonly high: number;
}

/** A pattern that wins something in a format. */
export interface Prize {
  /** As announced: "Corner game". */
  readonly title: string;
  readonly pattern: Pattern;
}

/** A kind of Bingo: its ticket, its balls and its usual prizes. */
export interface Format {
  readonly id: FormatId;
  /** As players know it: "90-ball". */
  readonly title: string;
  readonly description: string;
  readonly rows: number;
  readonly columns: readonly Column[];
  /** The cells that hold no number and count as marked. */
  readonly free: Mask;
  /** How many numbers a row holds, if the rest of it is blank. */
  readonly perRow?: number;
  /** How many tickets hold every ball once between them, if they are dealt that way. */
  readonly strip?: number;
  /** Whether it has so few sets of numbers that a series must be kept from repeating one. */
  readonly redrawsTwins?: true;
  /** The balls are numbered from 1 to this. */
  readonly balls: number;
  /** How many balls a game draws unless told otherwise. */
  readonly usualDraw: number;
  readonly prizes: readonly Prize[];
}

/** A key of {@link FORMATS}. */
export type FormatId = 'lotto75' | 'us75' | 'uk90' | 'shutter80' | 'speed30';

const FIVE = { width: 5, height: 5 };
const FOUR = { width: 4, height: 4 };
const STRIP = { width: 9, height: 3 };

/** Every format, by id. */
export const FORMATS: Readonly<Record<FormatId, Format>> = {
  lotto75: {
    id: 'lotto75',
    title: '75-ball lotto',
    description: '5×5 with no free cell',
    rows: 5,
    columns: evenColumns([...'BINGO'], 15),
    free: 0,
    balls: 75,
    usualDraw: 35,
    prizes: [
      { title: 'Corner game', pattern: corners(FIVE) },
      { title: 'Diagonal game', pattern: diagonals(FIVE) },
      { title: 'Full game', pattern: full(FIVE) },
    ],
  },
  us75: {
    id: 'us75',
    title: '75-ball American',
    description: '5×5 with a free centre',
    rows: 5,
    columns: evenColumns([...'BINGO'], 15),
    free: centre(FIVE).alternatives[0]!,
    balls: 75,
    usualDraw: 40,
    prizes: [
      { title: 'Line', pattern: line(FIVE) },
      { title: 'Four corners', pattern: corners(FIVE) },
      { title: 'Full card', pattern: full(FIVE) },
    ],
  },
  uk90: {
    id: 'uk90',
    title: '90-ball',
    description: '3×9 with five numbers a row, in strips of six',
    rows: 3,
    columns: Array.from({ length: 9 }, (_, index) => ({
      letter: '',
      low: Math.max(1, 10 * index),
      high: index === 8 ? 90 : 10 * index + 9,
    })),
    free: 0,
    perRow: 5,
    strip: 6,
    balls: 90,
    usualDraw: 60,
    prizes: [
      { title: 'Line', pattern: line(STRIP) },
      { title: 'Two lines', pattern: twoLines(STRIP) },
      { title: 'Full house', pattern: full(STRIP) },
    ],
  },
  shutter80: {
    id: 'shutter80',
    title: '80-ball shutter',
    description: '4×4',
    rows: 4,
    columns: evenColumns(['', '', '', ''], 20),
    free: 0,
    balls: 80,
    usualDraw: 40,
    prizes: [
      { title: 'Line', pattern: line(FOUR) },
      { title: 'Four corners', pattern: corners(FOUR) },
      { title: 'Centre four', pattern: centre(FOUR) },
      { title: 'Full house', pattern: full(FOUR) },
    ],
  },
  speed30: {
    id: 'speed30',
    title: '30-ball speed',
    description: '3×3',
    rows: 3,
    columns: evenColumns(['', '', ''], 10),
    free: 0,
    redrawsTwins: true,
    balls: 30,
    usualDraw: 26,
    prizes: [{ title: 'Full house', pattern: full({ width: 3, height: 3 }) }],
  },
};

export function gridOf({ columns, rows }: Format): Grid {
  return { width: columns.length, height: rows };
}

/** Reads a format's id. The default is `lotto75`. */
export function parseFormat(input: unknown = 'lotto75'): Result<Format> {
  return parseChoice(input, 'The format', FORMATS);
}

/** The column, from 0, that a ball belongs to. It gives the ball its letter and its colour. */
export function columnOf(format: Format, ball: number): number {
  return format.columns.findIndex(({ high }) => ball <= high);
}

/** A ball as a caller says it: "G 52". */
export function ballName(format: Format, ball: number): string {
  return `${format.columns[columnOf(format, ball)]?.letter ?? ''} ${ball}`.trim();
}

function evenColumns(letters: readonly string[], size: number): Column[] {
  return letters.map((letter, index) => ({
    letter,
    low: size * index + 1,
    high: size * (index + 1),
  }));
}
