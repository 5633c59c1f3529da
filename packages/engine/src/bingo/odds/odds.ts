import { finish } from '../../steps.ts';
import { formatOf } from '../format-of.ts';
import { calculateOdds, inexact, needsEstimate, summarise } from './calculate.ts';
import { gamesWithin } from './effort.ts';
import { shareMargin } from './margin.ts';
import { simulationSteps } from './simulate.ts';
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

/** An estimate plays about this many tickets, in this range of games: about a second's work. */
const ESTIMATE = { tickets: 1_500_000, fewestGames: 200, mostGames: 40_000 };

/** The odds of a game: exact, except for several 90-ball tickets, some games of `speed30` and a deck's pairs. */
export function oddsOf(question: OddsQuestion): Odds {
  const format = formatOf(question);
  if (needsEstimate(format, question)) return estimate(question);
  return calculateOdds(format, patternOf(question), question);
}

/** Strips have too many states to sum over, and their tickets depend on each other. */
function estimate(question: OddsQuestion): Odds {
  const games = gamesWithin(ESTIMATE, formatOf(question), question.tickets);
  const { histogram, tieRate, standardError } = finish(
    simulationSteps({ ...question, games }, 'odds'),
  );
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
