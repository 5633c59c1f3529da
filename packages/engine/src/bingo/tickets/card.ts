import { inEnglish, list, phrase, type Phrase, type Words } from '@parlour/messages';
import { faceOf } from '../decks/deck.ts';
import { ballName, type Format, type Prize } from '../formats.ts';
import { alternativesOn } from '../patterns/on-ticket.ts';
import { cellsOf, hasCell, maskOfCells, type Mask, type Pattern } from '../patterns/pattern.ts';
import type { Ticket } from './ticket.ts';

/** How a ticket stands on one pattern. */
export interface Standing {
  readonly won: boolean;
  /** The call, from 1, that completed the pattern. */
  readonly wonAt: number | null;
  /** The numbers still missing from the nearest alternative, ascending. */
  readonly needs: readonly number[];
  /** Set if the pattern does not take all of `needs`: any so many of them will do. */
  readonly needsAny?: number;
  /** On a deck's card: the faces of `needs`. */
  readonly faces?: readonly string[];
  /** The cells that won first, or else those of the nearest alternative. */
  readonly mask: Mask;
}

/** What a ticket lacks. */
export type Lack = Pick<Standing, 'needs' | 'needsAny' | 'faces'>;

/** One cell of a {@link Card}. */
export interface CardCell {
  readonly number: number | null;
  /** What a deck shows in place of the number. */
  readonly face?: string;
  readonly picture?: string;
  /** Whether it is the free cell. Any other without a number is a blank. */
  readonly free: boolean;
  readonly marked: boolean;
  /** Whether the cell is part of a prize that has been won. */
  readonly winning: boolean;
}

/** How a {@link Card} stands on one prize. */
export interface CardPrize extends Standing {
  /** The pattern's id. */
  readonly id: string;
  /** In English. */
  readonly title: string;
  /** In English: "Won on call 31", "Needs 4 and 66" or "12 to go". */
  readonly summary: string;
}

/** A ticket as it is shown: marked against a draw, and judged on each prize. */
export interface Card {
  readonly rows: readonly (readonly CardCell[])[];
  readonly prizes: readonly CardPrize[];
}

/** Beyond this many, a list of missing numbers tells less than their count. */
const MOST_NEEDS_LISTED = 5;

export function markCard(
  format: Format,
  ticket: Ticket,
  drawn: readonly number[],
  playedFor: readonly Prize[] = format.prizes,
): Card {
  const prizes = playedFor.map(({ title, pattern }) => {
    const bare = standingOf(ticket, pattern, drawn);
    const faces = format.deck && bare.needs.map((ball) => ballName(format, ball));
    const standing = { ...bare, ...(faces && { faces }) };
    return { id: pattern.id, title, ...standing, summary: inEnglish(summariseStanding(standing)) };
  });
  const winning = prizes.reduce((cells, { won, mask }) => (won ? cells | mask : cells), 0);
  const rows = ticket.map((row, r) =>
    row.map((number, c) => ({
      number,
      ...(number && format.deck && faceOf(format.deck.items[number - 1]!)),
      free: hasCell(format.free, r * row.length + c),
      marked: number !== null && drawn.includes(number),
      winning: hasCell(winning, r * row.length + c),
    })),
  );
  return { rows, prizes };
}

export function byPrize<Key extends keyof CardPrize>(
  card: Card,
  key: Key,
): Record<string, CardPrize[Key]> {
  return Object.fromEntries(card.prizes.map((prize) => [prize.id, prize[key]]));
}

/** How many more numbers a ticket needs. */
export function toGo({ needs, needsAny }: Lack): number {
  return needsAny ?? needs.length;
}

/** A prize's `summary`, for a screen to say in its own language. */
export function summariseStanding(standing: Lack & Pick<Standing, 'wonAt'>): Phrase {
  const { wonAt, needs, needsAny } = standing;
  if (wonAt !== null) return phrase('tickets.won-on-call', { call: wonAt });
  const count = toGo(standing);
  if (needs.length > MOST_NEEDS_LISTED || (needsAny ?? 1) > 1)
    return phrase('tickets.to-go', { count });
  return phrase('tickets.needs', { count, numbers: nameNeeds(standing) });
}

/** Every number that a ticket lacks: "4 and 66", "4, 17 or 66", "any 2 of 4, 17 and 66". */
export function nameNeeds({ needs, needsAny, faces }: Lack): Words {
  if (faces) return list(faces.map(quoteFace));
  if (needsAny === undefined) return list(needs);
  if (needsAny === 1) return list(needs, 'or');
  return phrase('tickets.any-of', { count: needsAny, numbers: list(needs) });
}

/** A face inside a sentence, where its commas must not pass for a list's. */
export function quoteFace(face: string): Words {
  return phrase('deck.quoted', { face });
}

/**
 * Judges a ticket against the balls drawn so far. An alternative is complete at the call that gives
 * it enough numbers, and the ticket wins at the earliest of those. Ties go to the first alternative.
 */
export function standingOf(ticket: Ticket, pattern: Pattern, drawn: readonly number[]): Standing {
  const numbers = cellsIn(ticket);
  const callOf = (cell: number): number => drawn.indexOf(numbers[cell]!) + 1;
  const standings = cellsToMark(ticket, pattern).map((mask): Standing => {
    const cells = cellsOf(mask).filter((cell) => numbers[cell]);
    const wanted = pattern.any ?? cells.length;
    const hits = cells.filter(callOf).sort((a, b) => callOf(a) - callOf(b));
    if (hits.length >= wanted) {
      const winning = hits.slice(0, wanted);
      const wonAt = Math.max(0, ...winning.map(callOf));
      return { won: true, wonAt, needs: [], mask: pattern.any ? maskOfCells(winning) : mask };
    }
    const needs = cells.flatMap((cell) => (callOf(cell) ? [] : numbers[cell]!));
    const some = wanted < cells.length && { needsAny: wanted - hits.length };
    return { won: false, wonAt: null, needs: needs.sort((a, b) => a - b), ...some, mask };
  });
  return standings.reduce((best, next) => (isAhead(next, best) ? next : best));
}

/** The cells that count in each of a pattern's alternatives, on this ticket. */
export function cellsToMark(ticket: Ticket, pattern: Pattern): readonly Mask[] {
  const grid = { width: ticket[0]!.length, height: ticket.length };
  if (!pattern.ends) return pattern.alternatives;
  const numbered = cellsIn(ticket).flatMap((number, cell) => (number === null ? [] : cell));
  return alternativesOn(grid, pattern, maskOfCells(numbered));
}

/** Row after row. `flat` takes ten times as long, and every claim comes this way. */
export function cellsIn(ticket: Ticket): (number | null)[] {
  return ([] as (number | null)[]).concat(...ticket);
}

function isAhead(a: Standing, b: Standing): boolean {
  if (a.wonAt !== null && b.wonAt !== null) return a.wonAt < b.wonAt;
  return toGo(a) < toGo(b);
}
