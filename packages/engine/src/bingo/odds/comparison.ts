import { counted } from '../../words.ts';
import { shareMargin } from './margin.ts';
import type { Odds } from './odds.ts';
import type { OddsQuestion } from './question.ts';
import type { Simulation } from './simulate.ts';

export interface Comparison {
  /** What the odds are: "Exact" or "Estimated". */
  readonly basis: string;
  /** Each figure with its error, if it has one. */
  readonly rows: readonly (readonly [name: string, simulated: string, calculated: string])[];
  readonly verdict: string;
  readonly note: string;
}

/** Chance alone takes a mean further off than this many standard errors once in 370 runs. */
const AGREEMENT = 3;

export function compareSimulation(
  { tickets, balls }: OddsQuestion,
  { games, meanCalls, standardError, tieRate, histogram }: Simulation,
  odds: Odds,
): Comparison {
  const { error } = odds;
  const won = histogram.slice(0, balls + 1).reduce((sum, count) => sum + count, 0) / games;
  const sampled = (part: number): string => share(part, shareMargin(part, games));
  const ties = ['Ties', sampled(tieRate), share(odds.tieRate, error?.tieRate)] as const;
  const spread = Math.hypot(standardError, (error?.meanCalls ?? 0) / 2);
  const agreement =
    Math.abs(meanCalls - odds.meanCalls) <= AGREEMENT * spread
      ? 'matches, to within chance'
      : 'is further off than chance usually takes it; try more games';
  return {
    basis: odds.exact ? 'Exact' : 'Estimated',
    rows: [
      ['Mean call', calls(meanCalls, 2 * standardError), calls(odds.meanCalls, error?.meanCalls)],
      [`Won by ball ${balls}`, sampled(won), share(odds.probability, error?.probability)],
      ...(tickets > 1 ? [ties] : []),
    ],
    verdict: `Over ${counted(games, 'game')} the mean call ${agreement}.`,
    note: 'Each ± is two standard errors, which cover 19 runs in 20.',
  };
}

function calls(mean: number, error: number | undefined): string {
  return mean.toFixed(3) + (error ? ` ±${error.toFixed(3)}` : '');
}

function share(part: number, error: number | undefined): string {
  return `${(100 * part).toFixed(2)}%${error ? ` ±${(100 * error).toFixed(2)}` : ''}`;
}
