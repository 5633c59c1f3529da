import { inEnglish, phrase, type Words } from '@parlour/messages';
import { csvFormatRows } from 'd3-dsv';
import { asText, BYTE_ORDER_MARK } from '../night/files/csv.ts';
import type { SerialTicket } from '../tickets/deal.ts';
import { ballName, hasLookalike, type Format } from '../formats.ts';
import { formatTicket, type Ticket } from '../tickets/ticket.ts';
import { cellNames } from './header.ts';

const STRIP_WIDTH = 43;

/** It begins like a formula, but a spreadsheet shows it as it is. */
const NEGATIVE = /^-[1-9]\d*$/;

/**
 * Tickets to read, each under its serial, and under its strip's number where there are strips. A
 * deck's also carry their `series` code, as it is printed.
 */
export function ticketsAsText(
  format: Format,
  tickets: readonly SerialTicket[],
  say: (words: Words) => string = inEnglish,
  series?: string,
): string {
  const { strip } = format;
  const blocks = tickets.map(({ serial, rows }, index) => {
    const name = say(phrase('tickets.ticket', { label: serial }));
    const head = series === undefined ? name : `${name} · ${series}`;
    const ticket = `${head}\n${formatTicket(format, rows, [], say)}`;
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
  const textOf = (cell: number | string | null): string =>
    typeof cell === 'string' && !NEGATIVE.test(cell) ? asText(cell, inEnglish) : `${cell ?? ''}`;
  const lines = tickets.map(({ serial, rows }) =>
    [serial, ...shownOn(format, rows).flat()].map(textOf),
  );
  const table = csvFormatRows([['serial', ...cellNames(format)], ...lines]);
  return /\P{ASCII}/u.test(table) ? BYTE_ORDER_MARK + table : table;
}

/** What a ticket's cells show: numbers, or a deck's texts. */
export function shownOn(
  format: Format,
  ticket: Ticket,
): readonly (readonly (number | string | null)[])[] {
  if (!format.deck) return ticket;
  return ticket.map((row) => row.map((ball) => ball && ballName(format, ball)));
}
