import { isDeepStrictEqual } from 'node:util';
import type { Entry, NightView, Prices } from '@parlour/engine/internal/night';
import { list, phrase, type Words } from '@parlour/messages';
import { namePrices } from './prices.ts';
import { describeCharge, describeEntry, describeTakings, hasTakings } from './till-words.ts';

/** What has changed in the books and the prices, for those who sell. */
export function narrateStock(earlier: NightView | undefined, { till }: NightView): Words[] {
  if (!till) return [];
  const { books, prices } = till;
  return [
    ...(books === (earlier?.till?.books ?? 0) ? [] : [phrase('terminal.till.books', { books })]),
    ...(isDeepStrictEqual(prices, earlier?.till?.prices) ? [] : [narratePrices(prices)]),
  ];
}

export function narratePrices(prices: Prices | undefined): Words {
  return prices
    ? phrase('terminal.till.prices-are', { prices: namePrices(prices) })
    : phrase('terminal.till.no-prices');
}

/** Each new entry, and after the last of a sale what to charge for it. */
export function narrateSales(earlier: NightView | undefined, view: NightView): Words[] {
  const { till, currency } = view;
  if (!earlier?.till || !till || !hasTakings(till)) return [];
  const fresh = till.ledger.slice(earlier.till.ledger.length);
  // A room may bring two sellers' entries at once, and each has a customer of their own.
  const saleOf = ({ helper, name }: Entry): string => `${helper} ${name}`;
  return [...new Set(fresh.map(saleOf))].map((sale) => {
    const entries = fresh.filter((entry) => saleOf(entry) === sale);
    const said = entries.map((entry) =>
      phrase('terminal.till.entry', { number: entry.number, what: describeEntry(entry) }),
    );
    return list([...said, describeCharge(entries, currency) ?? false], ' ');
  });
}

/** The totals: on taking up a night that has any, and at its close. */
export function narrateTotals(earlier: NightView | undefined, view: NightView): Words[] {
  const { till, closed } = view;
  if (!till || !hasTakings(till) || till.ledger.length === 0) return [];
  return !earlier || closed !== earlier.closed ? [list(describeTakings(view), ' ')] : [];
}
