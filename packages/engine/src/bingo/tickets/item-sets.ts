import { integerBelow } from '@parlour/rng/integers';
import type { Seed } from '@parlour/rng/seed';
import { shuffle, uniqueNumbers } from '@parlour/rng/shuffle';
import { openStream, type Stream } from '@parlour/rng/stream';
import { Recent } from '../../kept.ts';
import type { Format } from '../formats.ts';
import { countCells, hasCell } from '../patterns/pattern.ts';
import { MAX_SERIES } from './arrangements.ts';

// This file maps a seed and a serial to a deck's card. Cards on paper depend on it: it must never
// change.
//
// Every set of items that fills a card has a rank. A series draws different ranks for its serials,
// and starts over only when it has used them all. Where ranks outgrow a word, it draws different
// last digits for them, and each card draws the rest for itself.

const WORD = 2n ** 32n;
const DIGIT = 2 ** 16;

/** Pascal's triangle as far as it has been needed, to the 25 items of the largest card. */
const binomials: bigint[][] = [[1n]];

/** The latest series' draws, since a claim deals one card at a time. */
const drawn = new Recent<Uint32Array>(512);

export function itemsOnCard({ rows, free }: Format): number {
  return rows ** 2 - countCells(free);
}

/** How many cards can hold different items. */
export function countItemSets(format: Format): bigint {
  return binomial(format.balls, itemsOnCard(format));
}

/** How many last digits there are, of which a series gives each card its own. */
export function countLastDigits(format: Format): number {
  const sets = countItemSets(format);
  return sets > WORD ? DIGIT : Number(sets);
}

/** A deck's cards as one array of cells, with 0 for a free one. */
export function dealItems(format: Format, seed: Seed, count: number, first: number): Uint16Array {
  const sets = countItemSets(format);
  const base = countLastDigits(format);
  const period = Math.min(base, MAX_SERIES);
  const digits = lastDigits(format, seed, base, Math.min(period, first - 1 + count));
  const size = format.rows ** 2;
  const cells = new Uint16Array(count * size);
  for (let card = 0; card < count; card++) {
    const stream = openStream(seed, `tickets/${format.id}/${first + card}`);
    const rest = bigBelow(stream, sets / BigInt(base));
    const rank = rest * BigInt(base) + BigInt(digits[(first - 1 + card) % period]!);
    const items = shuffle(stream, setOfRank(rank, format.balls, itemsOnCard(format)));
    for (let cell = 0; cell < size; cell++)
      if (!hasCell(format.free, cell)) cells[card * size + cell] = items.pop()!;
  }
  return cells;
}

function lastDigits({ id }: Format, seed: Seed, base: number, count: number): Uint32Array {
  const draw = (kept?: Uint32Array): Uint32Array => {
    const ahead = Math.min(Math.max(count, 2 * (kept?.length ?? 0)), base, MAX_SERIES);
    return Uint32Array.from(uniqueNumbers(openStream(seed, `tickets/${id}`), ahead, 0, base - 1));
  };
  return drawn.get(`${id} ${seed}`, draw, ({ length }) => length >= count);
}

/** It draws 64 bits to spare, which leaves a bias that nothing could measure. */
function bigBelow(stream: Stream, bound: bigint): bigint {
  let number = 0n;
  for (let range = bound << 64n; range > 0n; range /= BigInt(DIGIT))
    number = number * BigInt(DIGIT) + BigInt(integerBelow(stream, DIGIT));
  return number % bound;
}

/** The combinatorial number system: each item is the highest whose lower sets the rank covers. */
function setOfRank(rank: bigint, items: number, wanted: number): number[] {
  const set: number[] = [];
  for (let left = wanted, rest = rank; left > 0; left--) {
    let [low, high] = [left - 1, set.at(-1) ?? items];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (binomial(middle, left) <= rest) low = middle;
      else high = middle;
    }
    rest -= binomial(low, left);
    set.push(low + 1);
  }
  return set;
}

function binomial(n: number, k: number): bigint {
  while (binomials.length <= n) {
    const above = binomials.at(-1)!;
    binomials.push(
      Array.from({ length: 26 }, (_, at) => (above[at - 1] ?? 0n) + (above[at] ?? 0n)),
    );
  }
  return binomials[n]![k] ?? 0n;
}
