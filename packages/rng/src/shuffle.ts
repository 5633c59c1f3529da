import { integerBelow } from './integers.ts';
import type { WordSource } from './stream.ts';

/**
 * `count` different numbers from `low` to `high` inclusive, in random order. Asking for more
 * leaves the first ones as they were. This is Fisher–Yates from the front; it remembers only the
 * places that it has swapped, so the range may hold up to 2³² numbers.
 */
export function uniqueNumbers(
  source: WordSource,
  count: number,
  low: number,
  high: number,
): number[] {
  const size = high - low + 1;
  if (![count, low, high].every(Number.isSafeInteger) || count < 0 || count > size) {
    throw new RangeError(`Cannot pick ${count} different whole numbers from ${low} to ${high}.`);
  }
  const swapped = new Map<number, number>();
  return Array.from({ length: count }, (_, place) => {
    const other = place + integerBelow(source, size - place);
    const picked = swapped.get(other) ?? other;
    swapped.set(other, swapped.get(place) ?? place);
    return low + picked;
  });
}

/** A copy of `items` in uniformly random order: that of {@link uniqueNumbers} over their places. */
export function shuffle<Item>(source: WordSource, items: readonly Item[]): Item[] {
  const shuffled = [...items];
  for (let place = 0; place < shuffled.length; place++) {
    const other = place + integerBelow(source, shuffled.length - place);
    const picked = shuffled[other]!;
    shuffled[other] = shuffled[place]!;
    shuffled[place] = picked;
  }
  return shuffled;
}
