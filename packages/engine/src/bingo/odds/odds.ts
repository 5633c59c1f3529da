import { finish } from '../../steps.ts';
import { FORMATS, type FormatId } from '../formats.ts';
import type { GamePlan } from '../night/plan.ts';
import { calculateOdds, inexact, summarise } from './calculate.ts';
import { shareMargin } from './margin.ts';
import { simulationSteps, type Simulation } from './simulate.ts';
import { patternOf, type OddsQuestion } from './question.ts';
import type { FirstWin } from './shared-draw.ts';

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

/** The odds of a game: exact, except for several 90-ball tickets and some games of `speed30`. */
export function oddsOf(question: OddsQuestion): Odds {
  const format = FORMATS[question.format];
  if (format.strip && question.tickets > 1) return estimate(question);
  return calculateOdds(format, patternOf(question), question);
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
  return inexact(odds, error, oddsOf({ ...question, tickets: 1 }));
}

function simulate(question: OddsQuestion, effort: typeof ESTIMATE, seed: string): Simulation {
  const wanted = Math.round(effort.tickets / question.tickets);
  const games = Math.min(Math.max(wanted, effort.fewestGames), effort.mostGames);
  return finish(simulationSteps({ ...question, games }, seed));
}
