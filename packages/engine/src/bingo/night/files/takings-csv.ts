import { list, phrase, type Words } from '@parlour/messages';
import { accountsOf, nameEntry } from '../takings/accounts.ts';
import { amountOf } from '../takings/ledger.ts';
import { gamesOf, type NightView } from '../view.ts';
import { namePrize, nameWinner } from '../words.ts';
import { asNumber, asText, formatCsv, type Say } from './csv.ts';

/** A line of the file. Its sums are in minor units. */
interface Row {
  readonly entry?: number;
  readonly what: Words;
  readonly name?: Words | undefined;
  readonly count?: number;
  readonly price?: number;
  readonly taken?: number;
  readonly paidOut?: number | undefined;
  readonly raised?: number;
  readonly note?: Words | undefined;
}

/** For the treasurer, from the host's view: every entry and prize, and then the totals. */
export function takingsAsCsv(view: NightView, say: Say): string {
  const { currency = '' } = view;
  const { ledger } = view.till!;
  const accounts = accountsOf(ledger, gamesOf(view));
  const entries = ledger.map((entry): Row => {
    const { number, kind, name, count, price, cancels, helper } = entry;
    const by = helper && (view.host!.helpers[helper - 1]!.name || helper);
    const notes = [
      cancels !== undefined && phrase('takings.csv.cancels', { number: cancels }),
      by !== undefined && phrase('takings.csv.by', { helper: String(by) }),
    ];
    const sum = kind === 'paid' ? { paidOut: amountOf(entry) } : { taken: amountOf(entry) };
    return {
      entry: number,
      what: nameEntry(entry),
      name,
      count,
      price,
      ...sum,
      note: list(notes, ' '),
    };
  });
  const prizes = accounts.payouts.map(({ game, format, prize, winner, goods }): Row => ({
    what: phrase('takings.prize', { game, prize: namePrize(format, prize) }),
    name: nameWinner(winner),
    paidOut: winner.paid,
    note: goods,
  }));
  const { books, cards, extras, taken, paidOut, raised } = accounts;
  const totals: Row[] = [
    { what: phrase('takings.sold', { kind: 'book' }), count: books },
    { what: phrase('takings.sold', { kind: 'card' }), count: cards },
    { what: phrase('takings.sold', { kind: 'extra' }), count: extras },
    { what: phrase('takings.csv.total'), taken, paidOut, raised },
  ];
  const header = [
    phrase('takings.csv.entry'),
    phrase('takings.csv.what'),
    phrase('night.csv.name'),
    phrase('takings.csv.count'),
    phrase('takings.csv.price', { currency }),
    phrase('takings.csv.taken', { currency }),
    phrase('takings.csv.paid-out', { currency }),
    phrase('takings.csv.raised', { currency }),
    phrase('takings.csv.note'),
  ];
  const text = (words: Words = ''): string => asText(say(words), say);
  const rows = [...entries, ...prizes, ...totals].map((row) => [
    row.entry ?? '',
    text(row.what),
    text(row.name),
    row.count ?? '',
    ...[row.price, row.taken, row.paidOut, row.raised].map((sum) => asNumber(sum, currency, say)),
    text(row.note),
  ]);
  return formatCsv([header, ...rows], say);
}
