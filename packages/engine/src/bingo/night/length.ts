import { finish } from '../../steps.ts';
import { FORMATS } from '../formats.ts';
import { oddsOf } from '../odds/odds.ts';
import { simulationSteps } from '../odds/simulate.ts';
import type { GamePlan } from './config.ts';

/** How long a game is likely to run. */
export interface GameLength {
  /** The mean call on which each prize is first won. */
  readonly prizes: readonly number[];
  /** The latest of those. */
  readonly calls: number;
  readonly exact: boolean;
}

/** Enough to be within a call or so, in a tenth of a second. */
const SIMULATED = { tickets: 120_000, fewestGames: 30, mostGames: 4000 };

/** The expected length of a game with this many cards. It can take a tenth of a second a prize. */
export function lengthOf({ format, prizes }: GamePlan, cards: number): GameLength {
  const tickets = Math.max(cards, 1);
  const games = Math.min(
    Math.max(Math.round(SIMULATED.tickets / tickets), SIMULATED.fewestGames),
    SIMULATED.mostGames,
  );
  const answers = prizes.map(({ pattern }) => {
    const question = { format, pattern, tickets, balls: FORMATS[format].balls };
    if (!FORMATS[format].strip || tickets === 1) return oddsOf(question);
    return { ...finish(simulationSteps({ ...question, games }, 'length')), exact: false };
  });
  const calls = answers.map(({ meanCalls }) => meanCalls);
  return { prizes: calls, calls: Math.max(...calls), exact: answers.every(({ exact }) => exact) };
}
