import { csvFormatRows } from 'd3-dsv';
import type { SerialTicket } from '../deal.ts';
import type { Format } from '../formats.ts';
import { formatTicket } from '../ticket.ts';

/** Tickets to read, each under its serial. */
export function ticketsAsText(format: Format, tickets: readonly SerialTicket[]): string {
  return tickets
    .map(({ serial, rows }) => `Ticket ${serial}\n${formatTicket(format, rows)}`)
    .join('\n\n');
}

/** A table with a ticket a line: its serial, then its cells row by row, named `B1` or `R1C1`. */
export function ticketsAsCsv({ rows, columns }: Format, tickets: readonly SerialTicket[]): string {
  const names = Array.from({ length: rows }, (_, r) =>
    columns.map(({ letter }, c) => (letter ? `${letter}${r + 1}` : `R${r + 1}C${c + 1}`)),
  );
  const lines = tickets.map(({ serial, rows }) =>
    [serial, ...rows.flat()].map((cell) => `${cell ?? ''}`),
  );
  return csvFormatRows([['serial', ...names.flat()], ...lines]);
}
