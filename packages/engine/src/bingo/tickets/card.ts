import { inEnglish, list, phrase, type Phrase } from '@parlour/messages';
import type { Format, Prize } from '../formats.ts';
import { hasCell, type Mask, type Pattern } from '../patterns/pattern.ts';
import type { Ticket } from './ticket.ts';

/** How a ticket stands on one pattern. */
export interface Standing {
  readonly won: boolean;
  /** The call, from 1, that completed the pattern. */
  readonly wonAt: number | null;
  /** The numbers still missing from the nearest alternative, ascending. */
  readonly needs: readonly number[];
  /** The alternative that won first, or else the nearest one. */
  readonly mask: Mask;
}

/** One cell of a {@link Card}. */
export interface CardCell {
  readonly number: number | null;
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
    const standing = standingOf(ticket, pattern, drawn);
    return { id: pattern.id, title, ...standing, summary: inEnglish(summariseStanding(standing)) };
  });
  const winning = prizes.reduce((cells, { won, mask }) => (won ? cells | mask : cells), 0);
  const rows = ticket.map((row, r) =>
    row.map((number, c) => ({
      number,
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

/** A prize's `summary`, for a screen to say in its own language. */
export function summariseStanding({ wonAt, needs }: Pick<Standing, 'wonAt' | 'needs'>): Phrase {
  if (wonAt !== null) return phrase('tickets.won-on-call', { call: wonAt });
  const count = needs.length;
  return count > MOST_NEEDS_LISTED
    ? phrase('tickets.to-go', { count })
    : phrase('tickets.needs', { count, numbers: list(needs) });
}

/**
 * Judges a ticket against the balls drawn so far. An alternative is complete at the latest call
 * among its cells, and the ticket wins at the earliest of those. Ties go to the first alternative.
 */
export function standingOf(ticket: Ticket, pattern: Pattern, drawn: readonly number[]): Standing {
  const cells = ticket.flat();
  const standings = pattern.alternatives.map((mask): Standing => {
    const numbers = cells.filter(
      (cell, index): cell is number => cell !== null && hasCell(mask, index),
    );
    const needs = numbers.filter((number) => !drawn.includes(number)).sort((a, b) => a - b);
    const won = needs.length === 0;
    const wonAt = won ? Math.max(0, ...numbers.map((number) => drawn.indexOf(number) + 1)) : null;
    return { won, wonAt, needs, mask };
  });
  return standings.reduce((best, next) => (isAhead(next, best) ? next : best));
}

function isAhead(a: Standing, b: Standing): boolean {
  if (a.wonAt !== null && b.wonAt !== null) return a.wonAt < b.wonAt;
  return a.needs.length < b.needs.length;
}
