// Prices as a terminal takes them: from flags, or one change at a time.
import { fail, ok, type Result } from '@parlour/engine';
import { formatAmount, money, parsePrices, type Prices } from '@parlour/engine/internal/night';
import { quoted } from '@parlour/engine/internal/shared';
import { list, phrase, type Words } from '@parlour/messages';

export interface PriceFlags {
  readonly currency?: string;
  readonly bookPrice?: string;
  readonly cardPrice?: string;
  readonly extra?: readonly string[];
}

/** What has a price: a book, a single card, or an extra by its name. */
export type Priced = 'book' | 'card' | { readonly name: string };

export const EXTRA_EXAMPLE = phrase('terminal.till.extra-example');

export function pricesOfFlags(flags: PriceFlags): Result<Prices | undefined> {
  const { currency, bookPrice: book, cardPrice: card, extra = [] } = flags;
  if (currency === undefined) {
    return (book ?? card ?? extra[0]) === undefined
      ? ok(undefined)
      : fail('no-currency', phrase('terminal.till.needs-currency', { example: '--currency EUR' }));
  }
  const extras = [];
  for (const typed of extra) {
    const split = splitExtra(typed);
    if (!split.ok) return split;
    extras.push(split.value);
  }
  return parsePrices({ currency, book, card, extras });
}

/** Reads `NAME=PRICE`. The name may hold an equals sign itself. */
export function splitExtra(typed: string): Result<{ name: string; price: string }> {
  const [, name, price] = /^(.*)=(.*)$/s.exec(typed) ?? [];
  if (name !== undefined) return ok({ name: name.trim(), price: price!.trim() });
  const values = { given: quoted(typed), example: EXTRA_EXAMPLE };
  return fail('bad-prices', phrase('terminal.till.not-an-extra', values));
}

/** The same figures in another currency, or no prices at all if that is empty. */
export function withCurrency(
  prices: Prices | undefined,
  currency: string,
): Result<Prices | undefined> {
  if (currency === '') return ok(undefined);
  const figure = (price?: number): string | undefined =>
    // Without its zeros, the 2.500 of a dinar is not taken for thousands.
    price === undefined ? price : String(Number(formatAmount(price, prices!.currency)));
  return parsePrices({
    currency,
    book: figure(prices?.book),
    card: figure(prices?.card),
    extras: prices?.extras.map(({ name, price }) => ({ name, price: figure(price) })),
  });
}

/** Sets one price as it was typed. An empty one takes the price away, and an extra with it. */
export function withPrice(prices: Prices, item: Priced, price: string): Result<Prices | undefined> {
  if (typeof item === 'string') return parsePrices({ ...prices, [item]: price });
  const { extras } = prices;
  const at = extras.findIndex(({ name }) => name.toLowerCase() === item.name.toLowerCase());
  if (price === '' && at < 0) {
    const known = list(extras.map(({ name }) => name));
    const values = { given: quoted(item.name), count: extras.length, known };
    return fail('no-such-extra', phrase('takings.no-such-extra', values));
  }
  const changed = price === '' ? [] : [{ name: extras[at]?.name ?? item.name, price }];
  const place = at < 0 ? extras.length : at;
  return parsePrices({
    ...prices,
    extras: [...extras.slice(0, place), ...changed, ...extras.slice(place + 1)],
  });
}

/** "book €10.00, Raffle €1.00", or the currency alone until something has a price. */
export function namePrices({ currency, book, card, extras }: Prices): Words {
  const priced = [
    book !== undefined && phrase('terminal.till.book-at', { price: money(book, currency) }),
    card !== undefined && phrase('terminal.till.card-at', { price: money(card, currency) }),
    ...extras.map(({ name, price }) => list([name, money(price, currency)], ' ')),
  ];
  return priced.some(Boolean) ? list(priced, ', ') : currency;
}
