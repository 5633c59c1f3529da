import { cashOf, type Line } from '@parlour/client/internal/night';
import {
  accountsOf,
  describeTotals,
  gamesOf,
  money,
  nameEntry,
  takenBy,
  type Entry,
  type NightView,
  type Till,
} from '@parlour/engine/internal/night';
import { list, phrase, type Words } from '@parlour/messages';

/** Whether a night has more to its sales than a list of the cards in play. */
export function hasTakings({ books, prices, ledger }: Till): boolean {
  return books > 0 || prices !== undefined || ledger.some(({ name }) => name);
}

/** Whether a night sells at a till, rather than only listing the cards in play. */
export function hasTill({ till }: NightView): boolean {
  return till !== undefined && (till.books > 0 || till.prices !== undefined);
}

/** "Books 1-3, Anna", and for a correction the entry that it takes back. */
export function describeEntry(entry: Entry): Words {
  const what = list([nameEntry(entry), entry.name ?? false], ', ');
  return entry.cancels ? phrase('terminal.till.takes-back', { what, number: entry.cancels }) : what;
}

/** What changes hands for some entries that were made together, if anything does. */
export function describeCharge(entries: readonly Line[], currency?: string): Words | undefined {
  const cash = entries.reduce((sum, entry) => sum + cashOf(entry), 0);
  if (!currency || cash === 0) return undefined;
  const isSale = entries.every(({ kind }) => kind !== 'taken' && kind !== 'paid');
  const sum = money(Math.abs(cash), currency);
  if (cash > 0)
    return isSale ? phrase('terminal.till.charge', { sum }) : phrase('terminal.till.in', { sum });
  return isSale ? phrase('terminal.till.refund', { sum }) : phrase('terminal.till.out', { sum });
}

/** What is sold, and what that comes to. The door is not told of earlier games, nor so of their prizes. */
export function describeTakings(view: NightView): [sold: Words, sums?: Words] {
  const { currency, till, host, helper } = view;
  const accounts = accountsOf(till!.ledger, gamesOf(view));
  const { books, cards, extras, taken } = accounts;
  const counts = [
    till!.books > 0 && phrase('terminal.till.books-sold', { count: books, of: till!.books }),
    (till!.books === 0 || till!.cards > 0) && phrase('terminal.till.cards-sold', { count: cards }),
    extras > 0 && phrase('terminal.till.extras-sold', { count: extras }),
  ];
  const sold = phrase('terminal.till.sold', { counts: list(counts, ', ') });
  if (!currency) return [sold];
  return [
    sold,
    host
      ? describeTotals(accounts, currency)
      : list(
          [
            phrase('terminal.till.taken', { sum: money(taken, currency) }),
            phrase('screen.till.own-takings', {
              sum: money(takenBy(till!.ledger, helper?.number), currency),
            }),
          ],
          ' ',
        ),
  ];
}
