import { integerBelow, rejectionLimit } from '@parlour/rng/integers';
import type { Seed } from '@parlour/rng/seed';
import { openStream, type Stream } from '@parlour/rng/stream';
import type { Column, Format } from './formats.ts';
import type { Ticket } from './ticket.ts';

// This file maps a seed and a serial to a ticket. Cards on paper depend on it: it must never change.

/** The most tickets in a series. */
export const MAX_SERIES = 10_000;

/** A ticket with its number in the series, counted from 1. */
export interface SerialTicket {
  readonly serial: number;
  readonly rows: Ticket;
}

/** The ways to fill one column: 15 × 14 × 13 × 12 × 11 = 360,360 for 75 balls. */
export function arrangementCount({ rows, columns }: Format): number {
  const { low, high } = columns[0]!;
  let count = 1;
  for (let row = 0; row < rows; row++) count *= high - low + 1 - row;
  return count;
}

/**
 * A column's numbers, from the top. The arrangement is a mixed-radix number whose lowest digit
 * picks the top cell, and whose next digits each pick among the numbers that are left.
 */
export function decodeColumn({ low, high }: Column, rows: number, arrangement: number): number[] {
  const left: number[] = [];
  for (let number = low; number <= high; number++) left.push(number);
  const picked: number[] = [];
  for (let rest = arrangement; picked.length < rows;) {
    const choices = left.length;
    picked.push(left.splice(rest % choices, 1)[0]!);
    rest = Math.floor(rest / choices);
  }
  return picked;
}

/**
 * The arrangement of every column of `count` tickets, ticket after ticket. Each column has its own
 * word of the stream, so any ticket can be reached without dealing the ones before it.
 */
export function dealArrangements(
  format: Format,
  seed: Seed,
  firstSerial: number,
  count: number,
): Uint32Array {
  const width = format.columns.length;
  const arrangements = arrangementCount(format);
  const limit = rejectionLimit(arrangements);
  const label = `tickets/${format.id}`;
  const words = openStream(seed, label).wordsAt((firstSerial - 1) * width, count * width);
  for (let ticket = 0; ticket < count; ticket++) {
    // Replacing a rejected word from the main stream would shift every later ticket.
    let spares: Stream | undefined;
    for (let at = ticket * width; at < (ticket + 1) * width; at++) {
      const word = words[at]!;
      if (word < limit) {
        words[at] = word % arrangements;
      } else {
        spares ??= openStream(seed, `${label}/${firstSerial + ticket}`);
        words[at] = integerBelow(spares, arrangements);
      }
    }
  }
  return words;
}

/** The tickets of a seed from `firstSerial` on. */
export function dealTickets(
  format: Format,
  seed: Seed,
  count: number,
  firstSerial: number = 1,
): SerialTicket[] {
  const width = format.columns.length;
  const arrangements = dealArrangements(format, seed, firstSerial, count);
  return Array.from({ length: count }, (_, ticket) => {
    const columns = format.columns.map((column, c) =>
      decodeColumn(column, format.rows, arrangements[ticket * width + c]!),
    );
    const rows = Array.from({ length: format.rows }, (_, r) => columns.map((cells) => cells[r]!));
    return { serial: firstSerial + ticket, rows };
  });
}

/** One ticket of a seed. */
export function dealTicket(format: Format, seed: Seed, serial: number = 1): Ticket {
  return dealTickets(format, seed, 1, serial)[0]!.rows;
}
