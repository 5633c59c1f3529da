import { fieldsOf } from '../input.ts';
import { fail, ok, type Result } from '../result.ts';
import { formatNumber, printable } from '../words.ts';
import { markCard, type Card } from './card.ts';
import { MAX_SERIES } from './deal.ts';
import type { Format } from './formats.ts';
import { validateTicket, type Ticket } from './ticket.ts';

/** The largest ticket file that is read, in bytes. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024;

/** A user's own ticket, judged. */
export interface CheckedTicket {
  readonly ticket: Ticket;
  readonly card: Card;
}

/**
 * Finds the tickets in a JSON file: one ticket, a list of them, or what `bingo` and
 * `bingo tickets` write. Whether each is valid is for {@link checkTicket} to say.
 */
export function readTickets(text: string): Result<unknown[]> {
  if (text.trim() === '') return fail('no-tickets', 'The file is empty.');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return fail('not-json', `The file is not valid JSON: ${printable((error as Error).message)}.`);
  }
  const tickets = findTickets(json);
  if (tickets.length === 0) {
    return fail('no-tickets', 'The file holds no ticket; a ticket is a list of rows of numbers.');
  }
  if (tickets.length > MAX_SERIES) {
    return fail('too-many', `A file may hold up to ${formatNumber(MAX_SERIES)} tickets.`);
  }
  return ok(tickets);
}

/** Validates a ticket and marks it against a draw. */
export function checkTicket(
  format: Format,
  input: unknown,
  drawn: readonly number[],
): Result<CheckedTicket> {
  const ticket = validateTicket(format, input);
  if (!ticket.ok) return ticket;
  return ok({ ticket: ticket.value, card: markCard(format, ticket.value, drawn) });
}

function findTickets(json: unknown): unknown[] {
  if (Array.isArray(json)) {
    const first: unknown = json[0];
    const startsWithRow = Array.isArray(first) && !Array.isArray(first[0]);
    return startsWithRow ? [json] : json.map((item: unknown) => rowsOf(item) ?? item);
  }
  const { tickets } = fieldsOf(json);
  if (Array.isArray(tickets)) return findTickets(tickets);
  const rows = rowsOf(json);
  return rows === undefined ? [] : [rows];
}

function rowsOf(item: unknown): unknown {
  const { rows, ticket } = fieldsOf(item);
  return rows ?? ticket;
}
