import type { Seed } from '@parlour/rng/seed';
import { markCard, type Card } from '../../tickets/card.ts';
import { dealTicket } from '../../tickets/deal.ts';
import { FORMATS, type FormatId } from '../../formats.ts';
import { hasCell } from '../../patterns/pattern.ts';
import { prizeOf } from '../prize.ts';
import { verdictOf, type Verdict } from './verdict.ts';

/** What a card is checked against. */
export interface Check {
  readonly format: FormatId;
  readonly series: Seed;
  /** A pattern's id. */
  readonly pattern: string;
  readonly called: readonly number[];
  /** Whether a win must include the last ball. */
  readonly lastBall: boolean;
}

/** Judges one card of a series on one pattern. */
export function verifyCard(
  { format: id, series, pattern, called, lastBall }: Check,
  serial: number,
): Verdict {
  const format = FORMATS[id];
  const ticket = dealTicket(format, series, serial);
  const prize = prizeOf(id, pattern);
  const markFor = (alternatives: readonly number[]): Card =>
    markCard(format, ticket, called, [{ ...prize, pattern: { ...prize.pattern, alternatives } }]);
  // Under the last-ball rule, a second line may win although the first went unclaimed.
  const lastCell = lastBall ? ticket.flat().indexOf(called.at(-1) ?? NaN) : -1;
  const through = prize.pattern.alternatives.filter(
    (mask) => lastCell >= 0 && hasCell(mask, lastCell),
  );
  const onLast = through.length > 0 ? markFor(through) : undefined;
  const card = onLast?.prizes[0]!.won ? onLast : markFor(prize.pattern.alternatives);
  const { wonAt, needs } = card.prizes[0]!;
  const won = wonAt !== null && (!lastBall || wonAt === called.length);
  const ball = wonAt && called[wonAt - 1];
  return verdictOf({ format: id, serial, card, won, wonAt, ...(ball && { ball }), needs });
}
