import type { Result } from '@parlour/engine';
import { formatSerials, withoutSerials, type Serials } from '@parlour/engine/internal/bingo';
import {
  amountOf,
  nightMove,
  standingEntries,
  type Entry,
  type NightView,
} from '@parlour/engine/internal/night';
import type { Words } from '@parlour/messages';
import { useMemo, useState } from 'react';
import { isNamed } from '../named-problems.ts';
import { useDraft } from '../screens/use-draft.ts';
import { linesOf, moveOfOrder, type Line, type Order } from './till.ts';

export type Play = (move: string) => Promise<Result<NightView>>;

/** The customer who is being served, with the numbers of their entries. */
interface Bill {
  readonly customer: number;
  readonly name: string;
  readonly entries: readonly number[];
}

/** A sale that the night has yet to answer. */
interface Sending {
  readonly customer: number;
  readonly lines: readonly Line[];
  readonly entered: Promise<readonly number[] | undefined>;
}

export interface Selling {
  /** The present customer's name, what they have bought, and what that comes to. */
  readonly buyer: string;
  readonly bought: readonly Line[];
  readonly charge: number;
  /** This seller's sales that are on their way, and those that stand, oldest first. */
  readonly waiting: readonly Line[];
  readonly sales: readonly Entry[];
  /** It stays until the next press, since other sellers move the night on all the time. */
  readonly refusal: Words | undefined;
  /** What is still for sale of an order that was refused because part of it is sold. */
  readonly rest: Serials | undefined;
  /** Sells to the present customer, or to the next. It resolves to whether the sale was made. */
  readonly sell: (order: Order, name: string, isNext: boolean) => Promise<boolean>;
  /** Takes back the present customer's last purchase, even one that is on its way. */
  readonly undo: () => Promise<void>;
  readonly cancel: (entry: number) => Promise<void>;
  readonly nextCustomer: () => void;
  readonly report: (outcome?: Result<unknown>) => void;
}

const NO_BILL: Bill = { customer: 0, name: '', entries: [] };

/** One seller's till. No press waits for the one before, so a slow server holds up no queue. */
export function useTill(view: NightView, play: Play, place: string): Selling {
  const till = view.till!;
  const seller = view.helper?.number;
  const [bill, setBill] = useDraft(`${place}/bill`, NO_BILL);
  const [sending, setSending] = useState<readonly Sending[]>([]);
  const [cancelling, setCancelling] = useState<readonly (number | Sending)[]>([]);
  const [refusal, setRefusal] = useState<{ words: Words; wanted: Serials | undefined }>();
  const standing = useMemo(() => standingEntries(till.ledger), [till.ledger]);

  const sales = standing.filter(
    ({ helper, kind, number }) =>
      helper === seller && kind !== 'paid' && !cancelling.includes(number),
  );
  const entered = sales.filter(({ number }) => bill.entries.includes(number));
  const unanswered = sending.filter(
    (sale) => sale.customer === bill.customer && !cancelling.includes(sale),
  );
  const bought = [...entered, ...unanswered.flatMap(({ lines }) => lines)];
  const rest = withoutSerials(refusal?.wanted ?? [], till.sold ?? []);

  function report(outcome?: Result<unknown>, serials?: Serials): void {
    if (!outcome || outcome.ok || isNamed(outcome.problem)) return setRefusal(undefined);
    const { problem } = outcome;
    setRefusal({ words: problem, wanted: problem.code === 'sold-twice' ? serials : undefined });
  }

  async function send(move: string, serials?: Serials): Promise<Result<NightView>> {
    setRefusal(undefined);
    const played = await play(move);
    if (!played.ok) report(played, serials);
    return played;
  }

  async function sell(order: Order, name: string, isNext: boolean): Promise<boolean> {
    // A bill that a refusal or an undo left empty is nobody's, so its name goes no further.
    const isOther = isNext || bought.length === 0 || (name !== '' && name !== bill.name);
    const to = isOther ? { ...NO_BILL, customer: bill.customer + 1, name } : bill;
    const lines = linesOf(till, order);
    const serials = 'serials' in order ? order.serials : undefined;
    const entered = send(moveOfOrder(order, to.name), serials).then((played) =>
      played.ok ? numbersOf(lines, played.value, seller) : undefined,
    );
    const sale = { customer: to.customer, lines, entered };
    if (isOther) setBill(to);
    setSending((before) => [...before, sale]);
    const numbers = await entered;
    setSending((before) => before.filter((other) => other !== sale));
    setBill((now) =>
      numbers && now.customer === to.customer
        ? { ...now, entries: [...now.entries, ...numbers] }
        : now,
    );
    return numbers !== undefined;
  }

  async function whileCancelling(what: number | Sending, work: Promise<unknown>): Promise<void> {
    setCancelling((before) => [...before, what]);
    await work;
    setCancelling((before) => before.filter((other) => other !== what));
  }

  function cancel(entry: number): Promise<void> {
    return whileCancelling(entry, send(nightMove('cancel', entry)));
  }

  async function undo(): Promise<void> {
    const [sale, entry] = [unanswered.at(-1), entered.at(-1)];
    // It may yet be refused, and its book then belongs to another seller's customer.
    if (sale) {
      const cancelled = sale.entered.then((numbers = []) => Promise.all(numbers.map(cancel)));
      await whileCancelling(sale, cancelled);
    } else if (entry) await cancel(entry.number);
  }

  return {
    buyer: bought.length > 0 ? bill.name : '',
    bought,
    charge: bought.reduce((sum, line) => sum + amountOf(line), 0),
    waiting: sending.flatMap(({ lines }) => lines),
    sales,
    refusal: refusal?.words,
    rest: rest.length > 0 ? rest : undefined,
    sell,
    undo,
    cancel,
    nextCustomer: () => setBill({ ...NO_BILL, customer: bill.customer + 1 }),
    report,
  };
}

/** The entries that a sale has just made. Other sellers' may have followed them. */
function numbersOf(lines: readonly Line[], { till }: NightView, seller?: number): number[] {
  const keyOf = ({ serials = [], item, count }: Line): string =>
    `${count} ${item ?? formatSerials(serials)}`;
  return lines.flatMap(
    (line) =>
      till?.ledger.findLast((entry) => entry.helper === seller && keyOf(entry) === keyOf(line))
        ?.number ?? [],
  );
}
