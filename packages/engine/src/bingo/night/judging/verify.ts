import type { Seed } from '@parlour/rng/seed';
import { listed } from '../../../words.ts';
import { markCard, type Card } from '../../tickets/card.ts';
import { prizesOf } from '../../config.ts';
import { dealTicket } from '../../tickets/deal.ts';
import { FORMATS, type FormatId } from '../../formats.ts';
import { hasCell } from '../../patterns/pattern.ts';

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

/** A card rebuilt from its serial, and judged. */
export interface Verdict {
  readonly format: FormatId;
  readonly serial: number;
  readonly card: Card;
  readonly won: boolean;
  /** The call, from 1, that completed the pattern. It is set too for a claim that came too late. */
  readonly wonAt: number | null;
  /** The numbers that it lacks, ascending. */
  readonly needs: readonly number[];
  /** Whether awarding it would take the prize from a card that won on a later call. */
  readonly displaces?: true;
  readonly message: string;
}

/** Judges one card of a series on one pattern. */
export function verifyCard(
  { format: id, series, pattern, called, lastBall }: Check,
  serial: number,
): Verdict {
  const format = FORMATS[id];
  const ticket = dealTicket(format, series, serial);
  const prize = prizesOf({ format: id, pattern })[0]!;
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
  const outcome =
    wonAt === null
      ? `still needs ${listed(needs)}`
      : won
        ? `won on call ${wonAt}, with ball ${called[wonAt - 1]}`
        : `was complete on call ${wonAt}, but a claim must include the last ball`;
  return { format: id, serial, card, won, wonAt, needs, message: `Card ${serial} ${outcome}.` };
}
