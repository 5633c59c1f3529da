// What a till offers and charges, in either app.
import { ok, type Result } from '@parlour/engine';
import {
  countSerials,
  formatSerials,
  MAX_SERIES,
  mergeSerials,
  parseSerials,
  sharedSerials,
  withoutSerials,
  type Serials,
} from '@parlour/engine/internal/bingo';
import {
  amountOf,
  linesOfSale,
  nightMove,
  takingsMove,
  type Entry,
  type NightView,
  type Prices,
  type Till,
} from '@parlour/engine/internal/night';
import { unaccented } from '@parlour/engine/internal/shared';

export type Paper = 'book' | 'card';

/** What one press sells: books and cards by their serials, or so many of an extra. */
export type Order =
  { readonly serials: Serials } | { readonly item: string; readonly count: number };

/** An entry as it will be, once the night has taken it. */
export type Line = Pick<Entry, 'kind' | 'serials' | 'item' | 'count' | 'price'>;

/** The kinds of paper that are on sale, the usual one first. */
export function papersOf({ books, cards, prices }: Till): Paper[] {
  if (books > 0) return cards > 0 ? ['book', 'card'] : ['book'];
  const hasOnlyExtras = cards === 0 && prices?.card === undefined && prices?.extras.length;
  return hasOnlyExtras ? [] : ['card'];
}

/** Every serial of one kind. Cards that nobody has counted run up to those on phones. */
function serialsOfPaper({ till, phonesFrom }: NightView, paper: Paper): Serials {
  const { books, cards } = till!;
  const lastCard = books + cards || (phonesFrom ?? MAX_SERIES + 1) - 1;
  const [first, last] = paper === 'book' ? [1, books] : [books + 1, lastCard];
  return first <= last ? [[first, last]] : [];
}

/** Reads a seller's stack: `61-120`, `61` for all from there on, or nothing for all. */
export function parseStack(text: string): Result<Serials> {
  if (text.trim() === '') return ok([[1, MAX_SERIES]]);
  const read = parseSerials(text);
  if (!read.ok || countSerials(read.value) > 1) return read;
  return ok([[read.value[0]![0], MAX_SERIES]]);
}

/** What is left to sell of one kind, in a stack. Sales that are on their way count as made. */
export function unsoldOf(
  view: NightView,
  paper: Paper,
  stack: Serials = [[1, MAX_SERIES]],
  waiting: readonly Line[] = [],
): Serials {
  const gone = [...(view.till!.sold ?? []), ...waiting.flatMap(({ serials = [] }) => serials)];
  return withoutSerials(sharedSerials(serialsOfPaper(view, paper), stack), mergeSerials(gone));
}

/** The lowest `count` of some serials, or all if there are fewer. */
export function firstSerials([range, ...rest]: Serials, count: number): Serials {
  if (!range || count === 0) return [];
  const [first, last] = [range[0], Math.min(range[1], range[0] + count - 1)];
  return [[first, last], ...firstSerials(rest, count - (last - first + 1))];
}

export function moveOfOrder(order: Order, name: string): string {
  return 'serials' in order
    ? takingsMove('sell', formatSerials(order.serials), name)
    : takingsMove('extra', `${order.count} ${order.item}`, name);
}

export function linesOf(till: Till, order: Order): Line[] {
  if ('serials' in order) return linesOfSale(till, order.serials);
  const price = till.prices?.extras.find(({ name }) => name === order.item)?.price ?? 0;
  return [{ kind: 'extra', ...order, price }];
}

/** What an entry puts into the cash box. It is negative for what goes out. */
export function cashOf(entry: Line): number {
  return entry.kind === 'paid' ? -amountOf(entry) || 0 : amountOf(entry);
}

/** One line for each thing, as on a receipt. */
export function joinLines(lines: readonly Line[]): Line[] {
  const joined = new Map<string, Line>();
  for (const line of lines) {
    const key = `${line.kind} ${line.item}`;
    const { count = 0, serials = [] } = joined.get(key) ?? {};
    const all = line.serials && { serials: mergeSerials([...serials, ...line.serials]) };
    joined.set(key, { ...line, ...all, count: count + line.count });
  }
  return [...joined.values()];
}

export function pricingMove(prices: Prices | undefined): string {
  return nightMove('prices', prices ? JSON.stringify(prices) : 'none');
}

/** The entries, newest first, that hold a typed serial or whose words hold the typed text. */
export function findEntries(
  ledger: readonly Entry[],
  typed: string,
  wordsOf: (entry: Entry) => string,
): Entry[] {
  const [wanted, text] = [parseSerials(typed), unaccented(typed.trim())];
  const isFound = (entry: Entry): boolean =>
    wanted.ok
      ? sharedSerials(entry.serials ?? [], wanted.value).length > 0
      : text === '' || unaccented(wordsOf(entry)).includes(text);
  return ledger.filter(isFound).reverse();
}
