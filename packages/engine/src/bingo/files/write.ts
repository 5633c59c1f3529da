import { inEnglish, phrase, type Words } from '@parlour/messages';
import { csvFormatRows } from 'd3-dsv';
import type { SerialTicket } from '../tickets/deal.ts';
import { FORMATS, type Format } from '../formats.ts';
import { formatTicket } from '../tickets/ticket.ts';
import { cellNames } from './header.ts';

const STRIP_WIDTH = 43;

/** Whether a format's tickets would be read back as another's, unless the text names it. */
export function hasLookalike(format: Format): boolean {
  return !!format.strip && Object.values(FORMATS).find(({ strip }) => strip) !== format;
}

/** Tickets to read, each under its serial, and under its strip's number where there are strips. */
export function ticketsAsText(
  format: Format,
  tickets: readonly SerialTicket[],
  say: (words: Words) => string = inEnglish,
): string {
  const { strip } = format;
  const blocks = tickets.map(({ serial, rows }, index) => {
    const name = say(phrase('tickets.ticket', { label: serial }));
    const ticket = `${name}\n${formatTicket(format, rows, [], say)}`;
    if (!strip || (index > 0 && serial % strip !== 1)) return ticket;
    const title = say(phrase('tickets.strip', { number: Math.ceil(serial / strip) }));
    const named = hasLookalike(format) ? `${title} (${format.id})` : title;
    const heading = ` ${named} `.padStart(26 + ((named.length - title.length) >> 1), '=');
    return `${heading.padEnd(STRIP_WIDTH, '=')}\n${ticket}`;
  });
  return blocks.join('\n\n');
}

/**
 * A table with a ticket a line: its serial, then its cells row by row, named `B1` or `R1C1`.
 * Programs read it, so it is the same in every language.
 */
export function ticketsAsCsv(format: Format, tickets: readonly SerialTicket[]): string {
  const lines = tickets.map(({ serial, rows }) =>
    [serial, ...rows.flat()].map((cell) => `${cell ?? ''}`),
  );
  return csvFormatRows([['serial', ...cellNames(format)], ...lines]);
}
