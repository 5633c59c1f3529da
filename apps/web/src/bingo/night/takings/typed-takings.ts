import { isLike } from '@parlour/client/internal/screens';
import { formatAmount, parseCurrency, type Till } from '@parlour/engine/internal/night';

export interface TypedExtra {
  readonly name: string;
  readonly price: string;
}

/** A night's books and prices, as they are typed. */
export interface TypedTakings {
  readonly books: string;
  /** Empty until one is chosen or a price is typed, and the night then keeps no accounts. */
  readonly currency: string;
  readonly book: string;
  readonly card: string;
  readonly extras: readonly TypedExtra[];
}

export const NO_EXTRA: TypedExtra = { name: '', price: '' };
export const NO_TAKINGS: TypedTakings = { books: '', currency: '', book: '', card: '', extras: [] };

export function isTypedTakings(stored: unknown): stored is TypedTakings {
  if (!isLike(NO_TAKINGS, stored)) return false;
  const { currency, extras } = stored as TypedTakings;
  return (!currency || parseCurrency(currency).ok) && extras.every((one) => isLike(NO_EXTRA, one));
}

export function typedFrom({ books, prices }: Till): TypedTakings {
  const { currency = '', book, card, extras = [] } = prices ?? {};
  const text = (price: number | undefined): string =>
    price === undefined ? '' : formatAmount(price, currency);
  return {
    books: String(books || ''),
    currency,
    book: text(book),
    card: text(card),
    extras: extras.map(({ name, price }) => ({ name, price: text(price) })),
  };
}

/** The books and prices, as `parseNightConfig` reads them. An extra's empty row is left out. */
export function takingsOf(typed: TypedTakings): { books: string | number; prices?: object } {
  const { books, currency, book, card } = typed;
  const extras = typed.extras.filter(({ name, price }) => (name + price).trim() !== '');
  return {
    books: books.trim() || 0,
    ...(currency && { prices: { currency, book: book.trim(), card: card.trim(), extras } }),
  };
}
