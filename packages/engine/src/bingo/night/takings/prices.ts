import { phrase, type Words } from '@parlour/messages';
import { checkFields, fieldsOf, isBlank, parseLine } from '../../../input.ts';
import { parseCurrency, parseMoney } from '../../../money.ts';
import { all, fail, ok, type Result } from '../../../result.ts';
import { quoted } from '../../../words.ts';

/** Anything else that the door sells, such as raffle tickets. */
export interface Extra {
  readonly name: string;
  readonly price: number;
}

/** What a night charges, in its currency's minor units. */
export interface Prices {
  /** An ISO 4217 code. */
  readonly currency: string;
  readonly book?: number;
  readonly card?: number;
  readonly extras: readonly Extra[];
}

export const PRICE_LIMITS = { extras: 12, name: 30 } as const;

/** Reads `{ currency, book, card, extras }`. A price is whole minor units, or text such as `2,50`. */
export function parsePrices(input: unknown): Result<Prices | undefined> {
  if (input === undefined || input === null) return ok(undefined);
  const fields = fieldsOf(input);
  const currency =
    checkFields(input, ['currency', 'book', 'card', 'extras']) ?? parseCurrency(fields.currency);
  if (!currency.ok) return currency;
  const optional = (price: unknown, what: Words): Result<number | undefined> =>
    price === undefined || price === '' ? ok(undefined) : parseMoney(price, currency.value, what);
  const read = all({
    book: optional(fields.book, phrase('prices.subject.book')),
    card: optional(fields.card, phrase('prices.subject.card')),
    extras: parseExtras(fields.extras ?? [], currency.value),
  });
  if (!read.ok) return read;
  const { book, card, extras } = read.value;
  return ok({
    currency: currency.value,
    ...(book !== undefined && { book }),
    ...(card !== undefined && { card }),
    extras,
  });
}

export function findExtra(extras: readonly Extra[], wanted: string): Extra | undefined {
  return extras.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
}

function parseExtras(input: unknown, currency: string): Result<Extra[]> {
  if (!Array.isArray(input) || input.length > PRICE_LIMITS.extras)
    return fail('bad-prices', phrase('prices.not-extras', { most: PRICE_LIMITS.extras }));
  const extras: Extra[] = [];
  for (const entry of input) {
    const fields = fieldsOf(entry);
    const named =
      checkFields(entry, ['name', 'price']) ??
      parseLine(fields.name, phrase('prices.subject.name'), PRICE_LIMITS.name);
    if (!named.ok) return named;
    const name = named.value;
    // In a move, the buyer's name follows a colon.
    if (isBlank(name) || name.includes(':')) return fail('bad-prices', phrase('prices.bad-name'));
    if (findExtra(extras, name))
      return fail('bad-prices', phrase('prices.listed-twice', { name: quoted(name) }));
    const price = parseMoney(fields.price, currency, phrase('prices.subject.extra', { name }));
    if (!price.ok) return price;
    extras.push({ name, price: price.value });
  }
  return ok(extras);
}
