import { parseChoice } from '../input.ts';
import type { Result } from '../result.ts';
import { CORNERS, DIAGONALS, FULL, type Pattern } from './patterns.ts';

/** The numbers that one column of a ticket may hold. */
export interface Column {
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
  readonly rows: number;
  readonly columns: readonly Column[];
  /** The balls are numbered from 1 to this. */
  readonly balls: number;
  /** How many balls a game draws unless told otherwise. */
  readonly usualDraw: number;
  readonly prizes: readonly Prize[];
}

/** A key of {@link FORMATS}. */
export type FormatId = 'lotto75';

/** Every format, by id. */
export const FORMATS: Readonly<Record<FormatId, Format>> = {
  lotto75: {
    id: 'lotto75',
    rows: 5,
    columns: [...'BINGO'].map((letter, index) => ({
      letter,
      low: 15 * index + 1,
      high: 15 * index + 15,
    })),
    balls: 75,
    usualDraw: 35,
    prizes: [
      { title: 'Corner game', pattern: CORNERS },
      { title: 'Diagonal game', pattern: DIAGONALS },
      { title: 'Full game', pattern: FULL },
    ],
  },
};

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
