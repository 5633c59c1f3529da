import { integerBelow, rejectionLimit } from '@parlour/rng/integers';
import type { Seed } from '@parlour/rng/seed';
import { openStream, type Stream } from '@parlour/rng/stream';
import { Recent } from '../../kept.ts';
import type { Format } from '../formats.ts';

// This file maps a seed and a serial to the columns of a square ticket. Cards on paper depend on
// it: it must never change.

/** The most tickets in a series. Twins among them are redrawn, or else all but impossible. */
export const MAX_SERIES = 10_000;

/** A series' tickets, from 0, that were drawn again, among so many of its first. */
interface Twins {
  readonly among: number;
  readonly redrawn: ReadonlyMap<number, readonly number[]>;
}

/** A claim deals one card, and a whole series has only some 30 twins to remember. */
const twins = new Recent<Twins>(4096);

/** The ways to fill one column: 15 × 14 × 13 × 12 × 11 = 360,360 for 75 balls. */
export function arrangementCount(format: Format): number {
  let count = 1;
  for (let row = 0; row < format.rows; row++) count *= columnSize(format) - row;
  return count;
}

/** How many numbers each column of a square ticket picks from. */
export function columnSize({ balls, columns }: Format): number {
  return balls / columns.length;
}

/**
 * Writes a column's numbers into `offsets`, from the top, counted from the column's lowest as 0.
 * The arrangement is a mixed-radix number whose lowest digit picks the top cell, and whose next
 * digits each pick among the numbers that are left.
 */
export function decodeColumn(size: number, arrangement: number, offsets: Uint8Array): void {
  for (let row = 0, digits = arrangement | 0; row < offsets.length; row++) {
    const rest = (digits / (size - row)) | 0;
    offsets[row] = digits - rest * (size - row);
    digits = rest;
  }
  // From the bottom up, each pick pushes the later ones that were counted without it.
  for (let row = offsets.length - 2; row >= 0; row--) {
    const taken = offsets[row]!;
    for (let later = row + 1; later < offsets.length; later++) {
      offsets[later]! += (taken - 1 - offsets[later]!) >>> 31;
    }
  }
}

/** The arrangement of every column of `count` tickets, ticket after ticket. */
export function dealArrangements(
  format: Format,
  seed: Seed,
  firstSerial: number,
  count: number,
): Uint32Array {
  const arrangements = dealIndependently(format, seed, firstSerial, count);
  if (!format.redrawsTwins || firstSerial > MAX_SERIES) return arrangements;
  const wanted = Math.min(firstSerial - 1 + count, MAX_SERIES);
  const { redrawn } = twins.get(
    `${format.id} ${seed}`,
    (kept) =>
      findTwins(format, seed, Math.min(Math.max(wanted, 2 * (kept?.among ?? 0)), MAX_SERIES)),
    ({ among }) => among >= wanted,
  );
  for (const [ticket, columns] of redrawn) {
    const place = ticket + 1 - firstSerial;
    if (place >= 0 && place < count) arrangements.set(columns, place * columns.length);
  }
  return arrangements;
}

/** Each column has its own word of the stream, so a ticket needs none of the ones before it. */
function dealIndependently(format: Format, seed: Seed, first: number, count: number): Uint32Array {
  const width = format.columns.length;
  const arrangements = arrangementCount(format) >>> 0;
  const limit = rejectionLimit(arrangements);
  const label = `tickets/${format.id}`;
  const words = openStream(seed, label).wordsAt((first - 1) * width, count * width);
  for (let ticket = 0; ticket < count; ticket++) {
    // Replacing a rejected word from the main stream would shift every later ticket.
    let spares: Stream | undefined;
    for (let at = ticket * width; at < (ticket + 1) * width; at++) {
      const word = words[at]!;
      if (word < limit) {
        words[at] = word % arrangements;
      } else {
        spares ??= openStream(seed, `${label}/${first + ticket}`);
        words[at] = integerBelow(spares, arrangements);
      }
    }
  }
  return words;
}

/** In serial order, so that asking for more tickets leaves the earlier ones as they were. */
function findTwins(format: Format, seed: Seed, among: number): Twins {
  const arrangements = dealIndependently(format, seed, 1, among);
  const width = format.columns.length;
  const size = columnSize(format);
  const offsets = new Uint8Array(format.rows);
  // A bit for each ball: only a format with very few balls has twins to fear.
  const numbersOf = (ticket: number): number => {
    let numbers = 0;
    for (let column = 0; column < width; column++) {
      decodeColumn(size, arrangements[ticket * width + column]!, offsets);
      for (const offset of offsets) numbers |= 1 << (column * size + offset);
    }
    return numbers;
  };
  const seen = new Set<number>();
  const redrawn = new Map<number, number[]>();
  for (let ticket = 0; ticket < among; ticket++) {
    let redraws: Stream | undefined;
    while (seen.has(numbersOf(ticket))) {
      redraws ??= openStream(seed, `tickets/${format.id}/${ticket + 1}/twin`);
      for (let column = 0; column < width; column++) {
        arrangements[ticket * width + column] = integerBelow(redraws, arrangementCount(format));
      }
    }
    seen.add(numbersOf(ticket));
    if (redraws)
      redrawn.set(ticket, [...arrangements.subarray(ticket * width, (ticket + 1) * width)]);
  }
  return { among, redrawn };
}
