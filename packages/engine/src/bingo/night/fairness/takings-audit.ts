// What an audit checks of a night's takings, and what it tells of them.
import { list, phrase, type Words } from '@parlour/messages';
import { fieldsOf } from '../../../input.ts';
import { hasSerial } from '../../tickets/serials.ts';
import { announceAll, type AnnouncedGame } from '../announce.ts';
import { cardsOfClaim, type NightState } from '../state.ts';
import { accountsOf, describeTotals, type Totals } from '../takings/accounts.ts';

/** The treasurer's totals, as a night's file states them. */
export interface Takings extends Totals {
  readonly currency: string;
}

export function takingsOf(night: NightState): Takings | undefined {
  if (!night.prices) return undefined;
  const { books, cards, extras, taken, paidOut, raised } = accountsOf(
    night.ledger,
    announceAll(night),
  );
  return { currency: night.prices.currency, books, cards, extras, taken, paidOut, raised };
}

export function compareTakings(real: Takings | undefined, input: unknown): Words[] {
  const told = fieldsOf(input);
  const fields = Object.keys({ ...told, ...real }) as (keyof Takings)[];
  const isSame = fields.every((field) => told[field] === real?.[field]);
  return isSame ? [] : [phrase('audit.fault.takings')];
}

/** What a careful reader should know of the money and of who handled it. */
export function noteTakings(
  { ledger, helpers }: NightState,
  takings: Takings | undefined,
): Words[] {
  const corrections = ledger.filter(({ cancels }) => cancels).length;
  const named = helpers.map(({ role, name, number }) =>
    phrase('audit.note.helper', { role, name: name || String(number) }),
  );
  return [
    takings && describeTotals(takings, takings.currency),
    takings && corrections > 0 && phrase('audit.note.corrections', { count: corrections }),
    helpers.length > 0 && phrase('audit.note.helpers', { helpers: list(named) }),
  ].filter((note) => note !== undefined && note !== false);
}

/** A forgotten sale may be entered at the claim, but so could a card that was picked for its numbers. */
export function noteLateSales({ ledger }: NightState, { game, winners }: AnnouncedGame): Words[] {
  const sales = ledger.filter(({ count, at }) => count > 0 && at[0] <= game);
  return [...new Set(winners.flatMap(cardsOfClaim))].flatMap((serial) => {
    const [soldIn, call = 0] =
      sales.findLast(({ serials = [] }) => hasSerial(serials, serial))?.at ?? [];
    return soldIn === game && call > 0 ? [phrase('audit.note.sold-late', { serial, call })] : [];
  });
}
