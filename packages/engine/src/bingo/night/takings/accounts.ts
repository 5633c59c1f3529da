import { phrase, type Words } from '@parlour/messages';
import { money } from '../../../money.ts';
import type { FormatId } from '../../formats.ts';
import { formatSerials } from '../../tickets/serials.ts';
import type { AnnouncedGame, AnnouncedPrize, Winner } from '../announce.ts';
import { amountOf, standingEntries, type Entry } from './ledger.ts';
import { missesJackpot } from './rewards.ts';

/** All of one thing at one price. */
export type AccountLine = Pick<Entry, 'kind' | 'item' | 'count' | 'price'>;

/** What one winner was given. */
export interface Payout {
  readonly game: number;
  readonly format: FormatId;
  readonly prize: AnnouncedPrize;
  /** Their `paid` is set if it was money. */
  readonly winner: Winner;
  /** What it was, if it was not. */
  readonly goods?: string;
}

/** The treasurer's figures. Sums are in minor units, and net of corrections. */
export interface Totals {
  readonly books: number;
  readonly cards: number;
  readonly extras: number;
  readonly taken: number;
  readonly paidOut: number;
  readonly raised: number;
}

export interface Accounts extends Totals {
  /** Books, cards, extras and other money in, in that order. */
  readonly income: readonly AccountLine[];
  readonly payouts: readonly Payout[];
  readonly expenses: readonly AccountLine[];
  /** How many entries take back another. */
  readonly corrections: number;
}

const INCOME: readonly Entry['kind'][] = ['book', 'card', 'extra', 'taken'];

export function accountsOf(ledger: readonly Entry[], games: readonly AnnouncedGame[]): Accounts {
  const lines = linesOf(ledger);
  const of = (wanted: Entry['kind']): AccountLine[] => lines.filter(({ kind }) => kind === wanted);
  const sold = (kind: Entry['kind']): number => sum(of(kind).map(({ count }) => count));
  const [income, expenses, payouts] = [INCOME.flatMap(of), of('paid'), games.flatMap(payoutsOf)];
  const taken = sum(income.map(amountOf));
  const paidOut = sum([
    ...expenses.map(amountOf),
    ...payouts.map(({ winner }) => winner.paid ?? 0),
  ]);
  return {
    books: sold('book'),
    cards: sold('card'),
    extras: sold('extra'),
    taken,
    paidOut,
    raised: taken - paidOut,
    income,
    payouts,
    expenses,
    corrections: ledger.filter(({ cancels }) => cancels).length,
  };
}

export function describeTotals({ taken, paidOut, raised }: Totals, currency: string): Words {
  const said = (amount: number): Words => money(amount, currency);
  return phrase('takings.totals', {
    taken: said(taken),
    paidOut: said(paidOut),
    raised: said(raised),
  });
}

/** "Books", or an extra's own name. */
export function nameLine({ kind, item }: AccountLine): Words {
  return item ?? phrase('takings.kind', { kind });
}

/** "Books 1-3", "2 × Raffle ticket" or "Hall hire". It does not say whether it was taken back. */
export function nameEntry(entry: AccountLine & Pick<Entry, 'serials'>): Words {
  const { kind, serials, item } = entry;
  const count = Math.abs(entry.count);
  if (serials) return phrase('takings.serials', { kind, count, serials: formatSerials(serials) });
  return kind === 'extra' ? phrase('takings.extras', { count, item: item! }) : nameLine(entry);
}

function linesOf(ledger: readonly Entry[]): AccountLine[] {
  const lines = new Map<string, AccountLine>();
  for (const { kind, item, count, price } of standingEntries(ledger)) {
    const key = JSON.stringify([kind, item, price]);
    const before = lines.get(key)?.count ?? 0;
    lines.set(key, { kind, ...(item && { item }), count: before + count, price });
  }
  return [...lines.values()];
}

function payoutsOf({ game, format, prizes, winners, undrawn }: AnnouncedGame): Payout[] {
  return winners
    .filter(({ prize }) => !undrawn?.includes(prize))
    .map((winner) => {
      const prize = prizes[winner.prize]!;
      const reward = missesJackpot(prize, winner.wonAt) ? prize.consolation : prize.reward;
      const goods = winner.paid === undefined && reward;
      return { game, format, prize, winner, ...(goods && { goods }) };
    });
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
