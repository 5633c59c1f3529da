import { countSerials, mergeSerials, withoutSerials, type Serials } from '../../tickets/serials.ts';
import { type Prices } from './prices.ts';

/** One line of the takings. None is ever changed: a correction is a new one, with a negative count. */
export interface Entry {
  /** Counted from 1. */
  readonly number: number;
  /** `taken` is other money in, such as a gift, and `paid` other money out, such as the hall's hire. */
  readonly kind: 'book' | 'card' | 'extra' | 'taken' | 'paid';
  readonly serials?: Serials;
  /** An extra's name, or what other money was for. */
  readonly item?: string;
  readonly count: number;
  /** For each one, in minor units. */
  readonly price: number;
  /** The buyer's. */
  readonly name?: string;
  /** The entry that this one takes back, in whole or in part. */
  readonly cancels?: number;
  /** The helper who made it, if the host did not. */
  readonly helper?: number;
  /** The game and the number of calls at which it was made. */
  readonly at: readonly [game: number, calls: number];
}

/** What decides the price of a serial. */
export interface Stock {
  readonly books: number;
  readonly prices?: Prices | undefined;
  /** The serials from this one on are on phones. */
  readonly phonesFrom?: number | undefined;
}

/**
 * What a sale of some serials comes to: a line for its books, and one for its single cards. Where
 * there are books, a phone's card is one, since it is fresh for each game.
 */
export function linesOfSale(
  { books, prices, phonesFrom = Infinity }: Stock,
  serials: Serials,
): Pick<Entry, 'kind' | 'serials' | 'count' | 'price'>[] {
  const cards =
    books > 0
      ? withoutSerials(serials, [
          [1, books],
          [phonesFrom, Infinity],
        ])
      : serials;
  const parts = { book: withoutSerials(serials, cards), card: cards };
  return (['book', 'card'] as const)
    .filter((kind) => parts[kind].length > 0)
    .map((kind) => ({
      kind,
      serials: parts[kind],
      count: countSerials(parts[kind]),
      price: prices?.[kind] ?? 0,
    }));
}

export function amountOf({ count, price }: Pick<Entry, 'count' | 'price'>): number {
  // Nothing given back is 0, and not -0.
  return count * price || 0;
}

/** What is left of each entry after the corrections. One that is wholly taken back is left out. */
export function standingEntries(ledger: readonly Entry[]): Entry[] {
  const standing = new Map<number, Entry>();
  for (const entry of ledger) {
    const old = standing.get(entry.cancels ?? 0);
    if (!old) standing.set(entry.number, entry);
    else if (old.count + entry.count === 0) standing.delete(old.number);
    else {
      const serials = withoutSerials(old.serials!, entry.serials!);
      standing.set(old.number, { ...old, serials, count: old.count + entry.count });
    }
  }
  return [...standing.values()];
}

/** The books and cards that were sold for nothing, and have a price now, from one entry on. */
export function soldBeforePriced(
  { ledger, prices }: Pick<Stock, 'prices'> & { readonly ledger: readonly Entry[] },
  from: number = 1,
): Entry[] {
  return standingEntries(ledger).filter(
    ({ number, kind, price }) =>
      number >= from && (kind === 'book' || kind === 'card') && price === 0 && prices?.[kind],
  );
}

/** What one helper, or else the host, has taken, less what was taken back of it. */
export function takenBy(ledger: readonly Entry[], seller: number | undefined): number {
  return standingEntries(ledger)
    .filter(({ helper, kind }) => helper === seller && kind !== 'paid')
    .reduce((sum, entry) => sum + amountOf(entry), 0);
}

/** The paper cards of each buyer who gave a name. One sale without a name may be a whole hall's. */
export function buyersOf(ledger: readonly Entry[]): { name: string; serials: Serials }[] {
  const buyers = new Map<string, { name: string; ranges: Serials[number][] }>();
  for (const { name, serials } of standingEntries(ledger)) {
    if (!name || !serials) continue;
    const key = name.toLowerCase();
    if (!buyers.has(key)) buyers.set(key, { name, ranges: [] });
    buyers.get(key)!.ranges.push(...serials);
  }
  return [...buyers.values()].map(({ name, ranges }) => ({ name, serials: mergeSerials(ranges) }));
}
