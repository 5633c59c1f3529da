// What a press or a typed line sells.
import {
  firstSerials,
  papersOf,
  unsoldOf,
  type Line,
  type Order,
  type Paper,
} from '@parlour/client/internal/night';
import { fail, ok, type Result } from '@parlour/engine';
import { parseSerials, type Serials } from '@parlour/engine/internal/bingo';
import { findExtra, type NightView } from '@parlour/engine/internal/night';
import { phrase } from '@parlour/messages';

/** One for each extra that a night may have, and none that the till has another use for. */
const EXTRA_KEYS = 'abcdefghijkz';

/** Something that one key adds to a bill. */
export interface Offer {
  readonly key: string;
  readonly paper?: Paper;
  /** None once it is sold out. */
  readonly order: Order | undefined;
}

export interface Sale {
  readonly order: Order;
  readonly name: string;
}

/** The next book and card of a seller's stack, and then the extras. */
export function offersOf(view: NightView, stack: Serials, waiting: readonly Line[]): Offer[] {
  const papers = papersOf(view.till!).map((paper, index): Offer => {
    // A stack is of books, where there are single cards too.
    const unsold = unsoldOf(view, paper, index === 0 ? stack : undefined, waiting);
    const serials = firstSerials(unsold, 1);
    return { key: index === 0 ? '+' : 's', paper, order: serials[0] && { serials } };
  });
  const extras = (view.till!.prices?.extras ?? []).map(({ name }, index) => ({
    key: EXTRA_KEYS[index]!,
    order: { item: name, count: 1 },
  }));
  return [...papers, ...extras];
}

/** Reads `1-3 Anna`, `20 Raffle`, or a name alone, which gets whatever is `next`. */
export function readSale(typed: string, view: NightView, next: Order | undefined): Result<Sale> {
  const [, figures = '', words = ''] = /^([^\p{L}:]*):?(.*)$/su.exec(typed)!;
  const [numbers, name] = [figures.trim(), words.trim()];
  const extra = typed.includes(':') ? undefined : findExtra(view.till!.prices?.extras ?? [], name);
  if (extra && /^\d*$/.test(numbers))
    return ok({ order: { item: extra.name, count: Number(numbers || 1) }, name: '' });
  if (numbers === '')
    return next ? ok({ order: next, name }) : fail('sold-out', phrase('terminal.till.none-left'));
  const serials = parseSerials(numbers);
  return serials.ok ? ok({ order: { serials: serials.value }, name }) : serials;
}
