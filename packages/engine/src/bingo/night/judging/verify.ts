import type { Seed } from '@parlour/rng/seed';
import { formatOf, type Formatted } from '../../format-of.ts';
import { cellsIn, cellsToMark, markCard } from '../../tickets/card.ts';
import { dealTicket } from '../../tickets/deal.ts';
import { ballName } from '../../formats.ts';
import { cellsOf, hasCell, maskOfCells, type Mask, type Pattern } from '../../patterns/pattern.ts';
import type { Ticket } from '../../tickets/ticket.ts';
import { prizeOf } from '../prize.ts';
import { verdictOf, type Verdict } from './verdict.ts';

/** What a card is checked against. */
export interface Check extends Formatted {
  readonly series: Seed;
  /** A pattern's id. */
  readonly pattern: string;
  readonly called: readonly number[];
  /** Whether a win must include the last ball. */
  readonly lastBall: boolean;
}

/** Judges one card of a series on one pattern. */
export function verifyCard(
  { format: id, deck, series, pattern, called, lastBall }: Check,
  serial: number,
): Verdict {
  const format = formatOf({ format: id, deck });
  const ticket = dealTicket(format, series, serial);
  const prize = prizeOf(id, pattern);
  // Under the last-ball rule, a second line may win although the first went unclaimed.
  const alternatives = lastBall ? winsWithLast(ticket, prize.pattern, called) : [];
  const judged = alternatives.length > 0 ? { ...prize.pattern, alternatives } : prize.pattern;
  const card = markCard(format, ticket, called, [{ ...prize, pattern: judged }]);
  const { wonAt, needs, needsAny, faces } = card.prizes[0]!;
  const won = wonAt !== null && (!lastBall || wonAt === called.length);
  const ball = wonAt && called[wonAt - 1];
  return verdictOf({
    format: id,
    serial,
    card,
    won,
    wonAt,
    ...(ball && { ball }),
    ...(ball && deck && { face: ballName(format, ball) }),
    needs,
    ...(faces && { faces }),
    ...(needsAny && { needsAny }),
  });
}

/** Each set of marked cells that makes the pattern and includes the last ball. */
function winsWithLast(ticket: Ticket, pattern: Pattern, called: readonly number[]): Mask[] {
  const numbers = cellsIn(ticket);
  const hits = called.map((ball) => numbers.indexOf(ball)).reverse();
  return cellsToMark(ticket, pattern).flatMap((mask) => {
    const wanted = pattern.any ?? cellsOf(mask).filter((cell) => numbers[cell]).length;
    const latest = hits.filter((cell) => cell >= 0 && hasCell(mask, cell)).slice(0, wanted);
    if (latest.length < wanted || latest[0] !== hits[0]) return [];
    return pattern.any ? maskOfCells(latest) : mask;
  });
}
