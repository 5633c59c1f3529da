import type { Format } from '../formats.ts';
import { hasCell } from '../patterns/pattern.ts';

/** A ticket's rows. A blank or free cell is `null`. */
export type Ticket = readonly (readonly (number | null)[])[];

export function formatTicket(
  format: Format,
  ticket: Ticket,
  drawn: readonly number[] = [],
): string {
  const width = format.columns.length;
  const box = (cell: number | string | null, index: number): string => {
    if (cell === null) return hasCell(format.free, index) ? 'FREE' : '  . ';
    const text = String(cell).padStart(2);
    return typeof cell === 'number' && drawn.includes(cell) ? `[${text}]` : ` ${text} `;
  };
  const letters = format.columns.map(({ letter }) => box(letter, 0));
  return [letters, ...ticket.map((row, r) => row.map((cell, c) => box(cell, r * width + c)))]
    .map((boxes) => boxes.join(' ').trimEnd())
    .filter((line) => line !== '')
    .join('\n');
}
