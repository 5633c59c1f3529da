import { list, phrase } from '@parlour/messages';
import { parseMoney } from '../../../money.ts';
import { fail, ok, type Failure, type Result } from '../../../result.ts';
import { quoted } from '../../../words.ts';
import { MAX_SERIES } from '../../tickets/deal.ts';
import {
  countSerials,
  hasSerial,
  mergeSerials,
  sharedSerials,
  withoutSerials,
  type Serials,
} from '../../tickets/serials.ts';
import { announceAll } from '../announce.ts';
import type { ExtraMove, MoneyMove, SellMove } from '../moves.ts';
import type { Helper } from '../roles.ts';
import { countPrinted, isPriced, lowestPhoneCard, unplayedOf, type NightState } from '../state.ts';
import {
  amountOf,
  linesOfSale,
  soldBeforePriced,
  standingEntries,
  type Entry,
} from '../takings/ledger.ts';
import { findExtra, type Prices } from '../takings/prices.ts';
import { checkRewards } from '../takings/rewards.ts';
import { checkPaper, openWinners } from './paper.ts';

type NewEntry = Omit<Entry, 'number' | 'at'>;

/** Sets what the sales from now on are charged. */
export function setPrices(state: NightState, prices: Prices | undefined): Result<NightState> {
  const before = state.prices?.currency;
  if (before && before !== prices?.currency && hasMovedMoney(state))
    return fail('too-late', phrase('takings.currency-fixed', { currency: before }));
  const { games, first } = unplayedOf(state);
  return checkRewards(games, prices?.currency, first) ?? ok({ ...state, prices });
}

/** Adds to the cards that are sold. Once there is a list, no other paper card can win. */
export function sell(state: NightState, move: SellMove, by?: Helper): Result<NightState> {
  const { name, isVersion1 } = move;
  const printed = countPrinted(state);
  if (move.serials === 'all' && isVersion1) return ok({ ...state, sold: undefined });
  if (move.serials === 'all' && printed === 0) {
    if (state.prices ?? by) return fail('not-printed', phrase('takings.all-unknown'));
    // Any card may win again, so the list goes.
    return ok(withEntries({ ...state, sold: undefined }, refundsOf(state, [[1, MAX_SERIES]])));
  }
  const serials: Serials = move.serials === 'all' ? [[1, printed]] : move.serials;
  if (isPriced(state) && areOnPhones(state, serials)) return sellOnPhones(state, serials, name, by);
  const last = serials.at(-1)![1];
  if (printed > 0 && last > printed)
    return fail('not-printed', phrase('night.paper.not-printed', { serial: last, printed }));
  // In version 1, each list replaced the one before.
  if (isVersion1) return checkPaper(state, last) ?? ok({ ...state, sold: serials });
  const before = state.sold ?? [];
  const sold = mergeSerials([...before, ...serials]);
  // A plain list of the cards in play may overlap itself, since that costs nobody anything.
  const isSale = move.serials !== 'all' && (state.books > 0 || state.prices || name || by);
  const refusal =
    checkPaper(state, last) ??
    (isSale ? checkUnsold(state, before, serials) : undefined) ??
    checkWinnersSold(state, sold);
  const sales = linesOfSale(state, withoutSerials(serials, before)).map((line) => ({
    ...line,
    ...(name && { name }),
  }));
  return refusal ?? ok(withEntries({ ...state, sold }, sales, by));
}

/** A guest pays at the door for the cards on their phone. */
function sellOnPhones(
  state: NightState,
  serials: Serials,
  name: string,
  by?: Helper,
): Result<NightState> {
  const absent = withoutSerials(serials, state.phoneCards)[0]?.[0];
  if (absent) return fail('not-printed', phrase('night.verdict.not-in-play', { serial: absent }));
  const buyer = name || state.guests.find((guest) => guest.serials.includes(serials[0]![0]))!.name;
  const sales = linesOfSale({ ...state, phonesFrom: serials[0]![0] }, serials).map((line) => ({
    ...line,
    name: buyer,
  }));
  const phonesSold = mergeSerials([...state.phonesSold, ...serials]);
  return (
    checkUnsold(state, state.phonesSold, serials) ??
    ok(withEntries({ ...state, phonesSold }, sales, by))
  );
}

function areOnPhones(state: NightState, serials: Serials): boolean {
  return serials[0]![0] >= (lowestPhoneCard(state) ?? Infinity);
}

/** Takes cards back, each at the price that was paid for it. */
export function unsell(state: NightState, serials: Serials, by?: Helper): Result<NightState> {
  const printed = countPrinted(state);
  const onPhones = areOnPhones(state, serials);
  const onPaper = state.sold ?? (printed > 0 && !isPriced(state) ? [[1, printed] as const] : []);
  const sold = onPhones ? state.phonesSold : onPaper;
  const [unsold] = withoutSerials(serials, sold);
  if (unsold) return fail('not-sold', phrase('night.paper.not-sold', { serial: unsold[0] }));
  const kept = withoutSerials(sold, serials);
  const left = { ...state, ...(onPhones ? { phonesSold: kept } : { sold: kept }) };
  return (
    checkWinnersSold(state, kept, onPhones) ?? ok(withEntries(left, refundsOf(state, serials), by))
  );
}

/**
 * Enters again, at today's prices, what was sold before it had one. Each sale stays its buyer's
 * and its seller's, and no card leaves play.
 */
export function reprice(state: NightState, from?: number): Result<NightState> {
  const entries = soldBeforePriced(state, from).flatMap((entry): NewEntry[] => {
    const { number, at, ...sale } = entry;
    const price = state.prices![sale.kind === 'book' ? 'book' : 'card']!;
    return [
      { ...sale, ...reversed(entry) },
      { ...sale, price },
    ];
  });
  return entries.length > 0
    ? ok(withEntries(state, entries))
    : fail('no-such-entry', phrase('takings.none-unpriced'));
}

export function sellExtra(state: NightState, move: ExtraMove, by?: Helper): Result<NightState> {
  const { count, item, name } = move;
  const extras = state.prices?.extras ?? [];
  const extra = findExtra(extras, item);
  if (!extra) {
    const known = list(extras.map(({ name }) => name));
    const values = { given: quoted(item), count: extras.length, known };
    return fail('no-such-extra', phrase('takings.no-such-extra', values));
  }
  const { name: listed, price } = extra;
  const sale: NewEntry = { kind: 'extra', item: listed, count, price, ...(name && { name }) };
  return ok(withEntries(state, [sale], by));
}

/** Enters other money that came in or went out. A negative sum is a discount, or a refund. */
export function enterMoney(state: NightState, move: MoneyMove, by?: Helper): Result<NightState> {
  if (!state.prices) return fail('no-prices', phrase('takings.no-currency'));
  const unsigned = move.sum.replace(/^[-−–]/, '');
  const price = parseMoney(unsigned, state.prices.currency, phrase('takings.subject.sum'));
  if (!price.ok) return price;
  if (price.value === 0) return fail('bad-money', phrase('takings.nothing'));
  const entry: NewEntry = {
    kind: move.verb === 'take' ? 'taken' : 'paid',
    ...(move.note && { item: move.note }),
    count: unsigned === move.sum ? 1 : -1,
    price: price.value,
  };
  return ok(withEntries(state, [entry], by));
}

/** Takes back what is left of an entry, with a new one. */
export function cancel(state: NightState, number: number, by?: Helper): Result<NightState> {
  const made = state.ledger[number - 1];
  if (!made) return fail('no-such-entry', phrase('takings.no-such-entry', { number }));
  if (made.cancels) return fail('no-such-entry', phrase('takings.is-correction', { number }));
  const [entry] = standingEntries([
    made,
    ...state.ledger.filter(({ cancels }) => cancels === number),
  ]);
  if (!entry) return fail('no-such-entry', phrase('takings.cancelled', { number }));
  if (entry.serials) return unsell(state, entry.serials, by);
  if (by && entry.kind === 'paid') return fail('not-your-move', phrase('night.host-only'));
  return ok(withEntries(state, [reversed(entry)], by));
}

/** The entries that give some serials back. Only those near them are gone through, which is quicker. */
function refundsOf({ ledger }: NightState, serials: Serials): NewEntry[] {
  const [low, high] = [serials[0]![0], serials.at(-1)![1]];
  const near = ledger.filter(
    ({ serials: own }) => own && own[0]![0] <= high && own.at(-1)![1] >= low,
  );
  return standingEntries(near).flatMap((entry) => {
    const back = sharedSerials(entry.serials!, serials);
    return back.length > 0 ? reversed({ ...entry, serials: back, count: countSerials(back) }) : [];
  });
}

function hasMovedMoney(state: NightState): boolean {
  const winners = announceAll(state).flatMap((game) => game.winners);
  return state.ledger.some(({ price }) => price > 0) || winners.some(({ paid }) => paid);
}

function reversed({ number, helper, at, ...entry }: Entry): NewEntry {
  return { ...entry, count: -entry.count, cancels: number };
}

function withEntries(state: NightState, entries: readonly NewEntry[], by?: Helper): NightState {
  const { ledger, game, sales } = state;
  const made = entries.map((entry, index): Entry => ({
    number: ledger.length + index + 1,
    ...entry,
    ...(by && { helper: by.number }),
    at: [game.number, game.called.length],
  }));
  return {
    ...state,
    ledger: ledger.concat(made),
    sales: made.reduce((sum, entry) => sum + (entry.serials ? amountOf(entry) : 0), sales),
  };
}

function checkUnsold(
  { books, ledger }: NightState,
  sold: Serials,
  serials: Serials,
): Failure | undefined {
  const serial = sharedSerials(serials, sold)[0]?.[0];
  if (!serial) return undefined;
  const sale = ledger.findLast((entry) => hasSerial(entry.serials ?? [], serial));
  const name = sale?.name;
  const values = { kind: sale?.kind ?? (serial <= books ? 'book' : 'card'), serial };
  return fail(
    'sold-twice',
    name ? phrase('takings.sold-to', { ...values, name }) : phrase('takings.sold-twice', values),
  );
}

/** A card that holds a prize of the open game must stay in play. `sold` lists paper, or else phones. */
function checkWinnersSold(state: NightState, sold: Serials, onPhones = false): Failure | undefined {
  const winner = openWinners(state).find(
    (serial) => areOnPhones(state, [[serial, serial]]) === onPhones && !hasSerial(sold, serial),
  );
  if (!winner) return undefined;
  return fail('has-winner', phrase('night.paper.winner-unsold', { serial: winner }));
}
