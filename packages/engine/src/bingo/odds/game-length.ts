import { finish } from '../../steps.ts';
import { FORMATS, type FormatId } from '../formats.ts';
import { oddsOf } from './odds.ts';
import { simulationSteps } from './simulate.ts';
import type { GamePlan } from '../night/config.ts';

export interface GameLength {
  /** The mean call on which each prize is first won. */
  readonly prizes: readonly number[];
  /** The latest of those. */
  readonly calls: number;
}

/** Enough to be within a call or so, in a tenth of a second. */
const SIMULATED = { tickets: 120_000, fewestGames: 30, mostGames: 4000 };

/** Most programmes repeat a game, and a planner asks again after every change. */
const known = new Map<string, number>();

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
  const games = Math.min(
    Math.max(Math.round(SIMULATED.tickets / tickets), SIMULATED.fewestGames),
    SIMULATED.mostGames,
  );
  return finish(simulationSteps({ ...question, games }, 'length')).meanCalls;
}
