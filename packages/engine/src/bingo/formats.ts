import { phrase } from '@parlour/messages';
import { parseChoice } from '../input.ts';
import type { Result } from '../result.ts';
import type { Deck } from './decks/deck.ts';
import { CORNERS, EARLY_FIVE, IN_ONE_ROW, LINES, NINETY } from './patterns/ninety.ts';
import type { Grid, Mask, Pattern } from './patterns/pattern.ts';
import { centre, corners, diagonals, full, line, twoLines } from './patterns/usual.ts';
import { described, titled, type Described, type Titled } from './titled.ts';

/** The numbers that one column of a ticket may hold. */
export interface Column {
  /** Empty in formats whose columns have none. */
  readonly letter: string;
  readonly low: number;
  readonly high: number;
}

/** A pattern that wins something in a format. */
export interface Prize extends Titled {
  readonly pattern: Pattern;
}

/** A kind of Bingo: its ticket, its balls and its usual prizes. */
export interface Format extends Described {
  readonly id: FormatId;
  readonly rows: number;
  readonly columns: readonly Column[];
  /** Another way in which makers share out the balls, which a user's own ticket may keep to. */
  readonly otherColumns?: readonly Column[];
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
  /** Whether a night plays for all its prizes at once, unless the host says otherwise. */
  readonly together?: true;
  /** Set if the balls stand for a deck's items, any of which may be in any cell. */
  readonly fingerprint?: string;
  /** That deck, unless the format was made from its id alone. */
  readonly deck?: Deck;
}

/** A key of {@link FORMATS}. */
export type NumberFormatId =
  'lotto75' | 'us75' | 'uk90' | 'shutter80' | 'speed30' | 'tambola' | 'tombola';

/** The card's size, how many items the deck has, and its fingerprint: `deck-4x4-30-3fa9c1d2`. */
export type DeckFormatId = `deck-${string}`;

/** Names a kind of Bingo. */
export type FormatId = NumberFormatId | DeckFormatId;

const FIVE = { width: 5, height: 5 };
const FOUR = { width: 4, height: 4 };

/** 1–10, 11–20 … 81–90. */
const TENS = evenColumns(Array<string>(9).fill(''), 10);

/** 1–9, 10–19 … 80–90. */
const DECADES = TENS.map(({ letter, low, high }) => ({
  letter,
  low: Math.max(1, low - 1),
  high: high === 90 ? high : high - 1,
}));

const NINETY_BALL = { rows: 3, free: 0, perRow: 5, strip: 6, balls: 90, usualDraw: 60 };

/** Every format of numbers, by id. */
export const FORMATS: Readonly<Record<NumberFormatId, Format>> = {
  lotto75: {
    id: 'lotto75',
    ...described(phrase('format.name.lotto75'), phrase('format.shape.lotto75')),
    rows: 5,
    columns: evenColumns([...'BINGO'], 15),
    free: 0,
    balls: 75,
    usualDraw: 35,
    prizes: [
      prize(corners(FIVE), phrase('prize.corner-game')),
      prize(diagonals(FIVE), phrase('prize.diagonal-game')),
      prize(full(FIVE), phrase('prize.full-game')),
    ],
  },
  us75: {
    id: 'us75',
    ...described(phrase('format.name.us75'), phrase('format.shape.us75')),
    rows: 5,
    columns: evenColumns([...'BINGO'], 15),
    free: centre(FIVE).alternatives[0]!,
    balls: 75,
    usualDraw: 40,
    prizes: [
      prize(line(FIVE)),
      prize(corners(FIVE), phrase('prize.four-corners')),
      prize(full(FIVE), phrase('prize.full-card')),
    ],
  },
  uk90: {
    id: 'uk90',
    ...described(phrase('format.name.uk90'), phrase('format.shape.uk90')),
    ...NINETY_BALL,
    columns: DECADES,
    otherColumns: TENS,
    prizes: [
      prize(line(NINETY)),
      prize(twoLines(NINETY)),
      prize(full(NINETY), phrase('prize.full-house')),
    ],
  },
  shutter80: {
    id: 'shutter80',
    ...described(phrase('format.name.shutter80'), phrase('format.shape.shutter80')),
    rows: 4,
    columns: evenColumns(['', '', '', ''], 20),
    free: 0,
    balls: 80,
    usualDraw: 40,
    prizes: [
      prize(line(FOUR)),
      prize(corners(FOUR), phrase('prize.four-corners')),
      prize(centre(FOUR), phrase('prize.centre-four')),
      prize(full(FOUR), phrase('prize.full-house')),
    ],
  },
  speed30: {
    id: 'speed30',
    ...described(phrase('format.name.speed30'), phrase('format.shape.speed30')),
    rows: 3,
    columns: evenColumns(['', '', ''], 10),
    free: 0,
    redrawsTwins: true,
    balls: 30,
    usualDraw: 26,
    prizes: [prize(full({ width: 3, height: 3 }), phrase('prize.full-house'))],
  },
  tambola: {
    id: 'tambola',
    ...described(phrase('format.name.tambola'), phrase('format.shape.tambola')),
    ...NINETY_BALL,
    columns: TENS,
    prizes: [
      ...[EARLY_FIVE, CORNERS, ...LINES].map((pattern) => prize(pattern)),
      prize(full(NINETY), phrase('prize.full-house')),
    ],
    together: true,
  },
  tombola: {
    id: 'tombola',
    ...described(phrase('format.name.tombola'), phrase('format.shape.tombola')),
    ...NINETY_BALL,
    columns: DECADES,
    otherColumns: TENS,
    prizes: [
      ...IN_ONE_ROW.map((pattern) => prize(pattern)),
      prize(full(NINETY), phrase('prize.tombola')),
    ],
    together: true,
  },
};

export function gridOf({ columns, rows }: Format): Grid {
  return { width: columns.length, height: rows };
}

/** Reads a format's id. The default is `lotto75`. */
export function parseFormat(input: unknown = 'lotto75'): Result<Format> {
  return parseChoice(input, phrase('format.subject'), FORMATS);
}

/** The column, from 0, that a ball belongs to. It gives the ball its letter and its colour. */
export function columnOf(format: Format, ball: number): number {
  return format.columns.findIndex(({ high }) => ball <= high);
}

/** A ball as a caller says it: "G 52", or its face. */
export function ballName(format: Format, ball: number): string {
  if (format.deck) return format.deck.items[ball - 1]!.face;
  return `${format.columns[columnOf(format, ball)]?.letter ?? ''} ${ball}`.trim();
}

function evenColumns(letters: readonly string[], size: number): Column[] {
  return letters.map((letter, index) => ({
    letter,
    low: size * index + 1,
    high: size * (index + 1),
  }));
}

export function prize(pattern: Pattern, name = pattern.name): Prize {
  return { ...titled(name), pattern };
}

/** Whether a format's tickets would be read back as another's, unless the text names it. */
export function hasLookalike(format: Format): boolean {
  return !!format.strip && Object.values(FORMATS).find(({ strip }) => strip) !== format;
}
