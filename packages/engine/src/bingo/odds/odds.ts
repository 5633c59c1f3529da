import { finish } from '../../steps.ts';
import { FORMATS, type Format, type FormatId } from '../formats.ts';
import type { GamePlan } from '../night/config.ts';
import { columnSize } from '../tickets/arrangements.ts';
import { MAX_SERIES } from '../tickets/deal.ts';
import { shareMargin } from './margin.ts';
import { simulationSteps, type Simulation } from './simulate.ts';
import { choose, oneTicketOdds } from './winning-sets.ts';
import { patternOf, type OddsQuestion } from './question.ts';
import { sharedDraw, type FirstWin, type SharedDraw } from './shared-draw.ts';

/** How a game will go. */
export interface Odds extends FirstWin {
  /** The chance that at least one ticket has won by the question's ball. */
  readonly probability: number;
  /** The same in its lowest terms, for one ticket. */
  readonly fraction?: string;
  /** The mean call of the first win. */
  readonly meanCalls: number;
  /** Half of all games end by `median`, and nine in ten between `early` and `late`. */
  readonly calls: { readonly early: number; readonly median: number; readonly late: number };
  readonly exact: boolean;
  /** For an estimate, how far each figure may be off: two standard errors, or a bound. */
  readonly error?: {
    readonly probability: number;
    readonly meanCalls: number;
    readonly tieRate: number;
  };
}

export interface GameLength {
  /** The mean call on which each prize is first won. */
  readonly prizes: readonly number[];
  /** The latest of those. */
  readonly calls: number;
}

/** An estimate plays about this many tickets, in this range of games: about a second's work. */
const ESTIMATE = { tickets: 1_500_000, fewestGames: 200, mostGames: 40_000 };

/** Enough to be within a call or so, in a tenth of a second. */
const ROUGH_ESTIMATE = { tickets: 120_000, fewestGames: 30, mostGames: 4000 };

/** Most programmes repeat a game, and a planner asks again after every change. */
const known = new Map<string, number>();

/** The last table is kept, so that a slider over the tickets need not wait for it again. */
let kept: { key: string; firstWin: SharedDraw } | undefined;

/** The odds of a game: exact, except for several `uk90` tickets and some games of `speed30`. */
export function oddsOf(question: OddsQuestion): Odds {
  const { tickets, balls } = question;
  const format = FORMATS[question.format];
  if (tickets === 1) {
    const chanceBy = oneTicketOdds(format, patternOf(question));
    const curve = Array.from({ length: format.balls + 1 }, (_, call) => chanceBy(call).probability);
    return { ...summarise({ curve, tieRate: 0 }, balls), fraction: chanceBy(balls).fraction };
  }
  if (format.strip) return estimate(question);
  const key = `${format.id} ${question.pattern}`;
  if (kept?.key !== key) kept = { key, firstWin: sharedDraw(format, patternOf(question)) };
  if (!format.redrawsTwins) return summarise(kept.firstWin(tickets), balls);
  const sets = numberSets(format);
  if (question.pattern === 'full' && tickets <= MAX_SERIES) {
    return summarise(kept.firstWin(tickets, sets), balls);
  }
  // Treated as independent. Of n tickets in the series, fewer than n² / (2 × sets) are redrawn on
  // average. That moves the first win only if the twin or its replacement comes first, each about
  // once in `tickets`; and it makes or breaks a tie only if one of them is among the first two.
  const bound = Math.min(tickets, MAX_SERIES) ** 2 / sets / tickets;
  const error = { probability: bound, meanCalls: bound * format.balls, tieRate: 2 * bound };
  return inexact(question, summarise(kept.firstWin(tickets), balls), error);
}

/** The expected length of a game with this many cards. A prize can take a tenth of a second, once. */
export function lengthOf({ format, prizes }: GamePlan, cards: number): GameLength {
  const calls = prizes.map(({ pattern }) => {
    const key = `${format} ${pattern} ${cards}`;
    if (!known.has(key)) known.set(key, meanCalls(format, pattern, Math.max(cards, 1)));
    return known.get(key)!;
  });
  return { prizes: calls, calls: Math.max(...calls) };
}

function meanCalls(format: FormatId, pattern: string, tickets: number): number {
  const question = { format, pattern, tickets, balls: FORMATS[format].balls };
  if (!FORMATS[format].strip || tickets === 1) return oddsOf(question).meanCalls;
  return simulate(question, ROUGH_ESTIMATE, 'length').meanCalls;
}

function summarise({ curve, tieRate }: FirstWin, balls: number): Odds {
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

/** Strips have too many states to sum over, and their tickets depend on each other. */
function estimate(question: OddsQuestion): Odds {
  const { games, histogram, tieRate, standardError } = simulate(question, ESTIMATE, 'odds');
  let won = 0;
  const curve = histogram.map((count) => (won += count) / games);
  const odds = summarise({ curve, tieRate }, question.balls);
  const error = {
    probability: shareMargin(odds.probability, games),
    meanCalls: 2 * standardError,
    tieRate: shareMargin(tieRate, games),
  };
  return inexact(question, odds, error);
}

function simulate(question: OddsQuestion, effort: typeof ESTIMATE, seed: string): Simulation {
  const wanted = Math.round(effort.tickets / question.tickets);
  const games = Math.min(Math.max(wanted, effort.fewestGames), effort.mostGames);
  return finish(simulationSteps({ ...question, games }, seed));
}

/** A win that is impossible for one ticket is so for any number, without any error. */
function inexact(question: OddsQuestion, odds: Odds, error: NonNullable<Odds['error']>): Odds {
  const isImpossible =
    odds.probability === 0 && oddsOf({ ...question, tickets: 1 }).probability === 0;
  return { ...odds, exact: false, error: isImpossible ? { ...error, probability: 0 } : error };
}

function numberSets(format: Format): number {
  return Number(choose(columnSize(format), format.rows)) ** format.columns.length;
}
