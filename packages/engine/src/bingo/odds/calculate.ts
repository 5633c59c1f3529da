// The odds that need no simulation. The format and the pattern are passed in, not looked up, so that
// a worker loads none of their names, and nothing that deals tickets.
import type { Format } from '../formats.ts';
import type { Pattern } from '../patterns/pattern.ts';
import { columnSize, MAX_SERIES } from '../tickets/arrangements.ts';
import type { Odds } from './odds.ts';
import type { OddsQuestion } from './question.ts';
import { sharedDraw, type FirstWin, type SharedDraw } from './shared-draw.ts';
import { choose, oneTicketOdds } from './winning-sets.ts';

/** The last table is kept, so that a slider over the tickets need not wait for it again. */
let kept: { key: string; firstWin: SharedDraw } | undefined;

/** The odds of one ticket, or of several that are not dealt in strips. */
export function calculateOdds(
  format: Format,
  pattern: Pattern,
  { tickets, balls }: Pick<OddsQuestion, 'tickets' | 'balls'>,
): Odds {
  if (tickets === 1) {
    const chanceBy = oneTicketOdds(format, pattern);
    const curve = Array.from({ length: format.balls + 1 }, (_, call) => chanceBy(call).probability);
    return { ...summarise({ curve, tieRate: 0 }, balls), fraction: chanceBy(balls).fraction };
  }
  const key = `${format.id} ${pattern.id}`;
  if (kept?.key !== key) kept = { key, firstWin: sharedDraw(format, pattern) };
  if (!format.redrawsTwins) return summarise(kept.firstWin(tickets), balls);
  const sets = numberSets(format);
  if (pattern.id === 'full' && tickets <= MAX_SERIES) {
    return summarise(kept.firstWin(tickets, sets), balls);
  }
  // Treated as independent. Of n tickets in the series, fewer than n² / (2 × sets) are redrawn on
  // average. That moves the first win only if the twin or its replacement comes first, each about
  // once in `tickets`; and it makes or breaks a tie only if one of them is among the first two.
  const bound = Math.min(tickets, MAX_SERIES) ** 2 / sets / tickets;
  const error = { probability: bound, meanCalls: bound * format.balls, tieRate: 2 * bound };
  const alone = calculateOdds(format, pattern, { tickets: 1, balls });
  return inexact(summarise(kept.firstWin(tickets), balls), error, alone);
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

function numberSets(format: Format): number {
  return Number(choose(columnSize(format), format.rows)) ** format.columns.length;
}
