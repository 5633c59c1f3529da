import { cellsOf, hasCell, type Mask, type Pattern } from '../patterns/pattern.ts';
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

/**
 * The same rule for loops over many tickets: given the call of each cell (0 for a blank or free
 * one), the function that this returns finds the call on which the ticket wins.
 */
export function callFinder({ alternatives }: Pattern): (calls: Uint8Array) => number {
  const lists = alternatives.map(cellsOf);
  const cells = Uint8Array.from(lists.flat());
  const ends = Uint16Array.from(lists, (_, index) => lists.slice(0, index + 1).flat().length);
  return (calls) => {
    let earliest = 255;
    for (let alternative = 0, at = 0; alternative < ends.length; alternative++) {
      let latest = 0;
      // `Math.max` and `Math.min` would branch, and the processor cannot predict random calls.
      for (const end = ends[alternative]!; at < end; at++) {
        const lead = calls[cells[at]!]! - latest;
        latest += lead & ~(lead >> 31);
      }
      const lag = latest - earliest;
      earliest += lag & (lag >> 31);
    }
    return earliest;
  };
}

function isAhead(a: Standing, b: Standing): boolean {
  if (a.wonAt !== null && b.wonAt !== null) return a.wonAt < b.wonAt;
  return a.needs.length < b.needs.length;
}
