// The odds that need no simulation. The format and the pattern are passed in, not looked up, so that
// a worker loads none of their names, and nothing that deals tickets.
import type { Format } from '../formats.ts';
import type { Pattern } from '../patterns/pattern.ts';
import { columnSize, MAX_SERIES } from '../tickets/arrangements.ts';
import { deckDraw } from './deck-draw.ts';
import type { Odds } from './odds.ts';
import type { OddsQuestion, OddsRules } from './question.ts';
import { asPlayed, handOf } from './rules.ts';
import { sharedDraw, type FirstWin, type SharedDraw } from './shared-draw.ts';
import { choose, oneTicketOdds } from './winning-sets.ts';

/** The last table is kept, so that a slider over the tickets need not wait for it again. */
let kept: { key: string; draw: SharedDraw } | undefined;

/** Whether there is no sum for the odds: for several tickets of strips, or pairs of a deck's cards. */
export function needsEstimate(
  format: Format,
  question: Pick<OddsQuestion, 'tickets'> & OddsRules,
): boolean {
  return question.tickets > 1 && Boolean(format.strip ?? (format.fingerprint && question.twoCards));
}

/** The odds of a game that needs no estimate. */
export function calculateOdds(
  format: Format,
  pattern: Pattern,
  question: Pick<OddsQuestion, 'tickets' | 'balls'> & OddsRules,
): Odds {
  const { tickets, balls } = question;
  const played = asPlayed(format, pattern, question);
  // Every game is over by the last ball that is called.
  const summary = ({ curve, tieRate }: FirstWin): Odds => {
    const rest = Array<number>(format.balls - played.format.balls).fill(1);
    return summarise({ curve: [...curve, ...rest], tieRate }, balls);
  };
  if (tickets === 1) {
    const chanceBy = oneTicketOdds(played.format, played.pattern);
    const most = played.format.balls;
    const curve = Array.from({ length: most + 1 }, (_, call) => chanceBy(call).probability);
    return {
      ...summary({ curve, tieRate: 0 }),
      fraction: chanceBy(Math.min(balls, most)).fraction,
    };
  }
  if (format.fingerprint) return summary(deckDraw(format, pattern, tickets));
  const key = `${format.id} ${pattern.id} ${played.format.balls}`;
  if (kept?.key !== key) kept = { key, draw: sharedDraw(played.format, played.pattern) };
  const hand = handOf(question);
  const { draw } = kept;
  const sets = numberSets(format);
  if (format.redrawsTwins && pattern.id === 'full' && tickets <= MAX_SERIES && !hand) {
    return summary(draw.firstTicket(tickets, sets));
  }
  const odds = summary(hand ? draw.firstPair(tickets, hand) : draw.firstTicket(tickets));
  if (!format.redrawsTwins) return odds;
  // Treated as independent. Of n tickets in the series, fewer than n² / (2 × sets) are redrawn on
  // average. That moves the first win only if the twin or its replacement comes first, each about
  // once in `tickets`; and it makes or breaks a tie only if one of them is among the first two.
  // A win that takes two cards is twice as exposed.
  const bound = ((hand ? 2 : 1) * Math.min(tickets, MAX_SERIES) ** 2) / sets / tickets;
  const error = { probability: bound, meanCalls: bound * format.balls, tieRate: 2 * bound };
  return inexact(odds, error, calculateOdds(format, pattern, { ...question, tickets: 1 }));
}

export function summarise({ curve, tieRate }: FirstWin, balls: number): Odds {
  const quantile = (share: number): number => curve.findIndex((chance) => chance >= share);
  return {
    probability: curve[balls]!,
    meanCalls: curve.reduce((sum, chance) => sum + (1 - chance), 0),
    exact: true,
    tieRate,
    calls: { early: quantile(0.05), median: quantile(0.5), late: quantile(0.95) },
    curve,
  };
}

/** A win that is impossible for one ticket `alone` is so for any number, without any error. */
export function inexact(odds: Odds, error: NonNullable<Odds['error']>, alone: Odds): Odds {
  const isImpossible = odds.probability === 0 && alone.probability === 0;
  return { ...odds, exact: false, error: isImpossible ? { ...error, probability: 0 } : error };
}

export function numberSets(format: Format): number {
  return Number(choose(columnSize(format), format.rows)) ** format.columns.length;
}
