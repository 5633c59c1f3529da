import { inEnglish, phrase, type Words } from '@parlour/messages';
import { FREE } from '../files/vocabulary.ts';
import { ballName, type Format } from '../formats.ts';
import { hasCell } from '../patterns/pattern.ts';
import { ruleFaces, type FaceCell } from './ruled-faces.ts';

/** A ticket's rows. A blank or free cell is `null`. */
export type Ticket = readonly (readonly (number | null)[])[];

/** A ticket as lines of text. `checkTickets` reads one of numbers back. A screen passes its `say`. */
export function formatTicket(
  format: Format,
  ticket: Ticket,
  drawn: readonly number[] = [],
  say: (words: Words) => string = inEnglish,
): string {
  const word = say(phrase('tickets.free'));
  if (format.deck) {
    const cellOf = (ball: number | null): FaceCell =>
      ball ? { face: ballName(format, ball), marked: drawn.includes(ball) } : { face: word };
    return ruleFaces(ticket.map((row) => row.map(cellOf)));
  }
  // A sign is read back in a language whose word would not be.
  const free = new RegExp(`^${FREE}$`, 'iu').test(word) ? word : '  * ';
  const boxWidth = format.free ? free.length : 0;
  const width = format.columns.length;
  const box = (cell: number | string | null, index: number): string => {
    if (cell === null) return hasCell(format.free, index) ? free : '  . ';
    const text = String(cell).padStart(2);
    return typeof cell === 'number' && drawn.includes(cell) ? `[${text}]` : ` ${text} `;
  };
  const letters = format.columns.map(({ letter }) => box(letter, 0));
  return [letters, ...ticket.map((row, r) => row.map((cell, c) => box(cell, r * width + c)))]
    .map((boxes) =>
      boxes
        .map((text) => text.padStart(boxWidth))
        .join(' ')
        .trimEnd(),
    )
    .filter((line) => line !== '')
    .join('\n');
}
