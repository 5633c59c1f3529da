import { decimal, figure, phrase, type Words } from '@parlour/messages';
import { shareMargin } from './margin.ts';
import type { Odds } from './odds.ts';
import type { OddsQuestion } from './question.ts';
import { canTie } from './rules.ts';
import type { Simulation } from './simulate.ts';

export interface Comparison {
  /** What the odds are: "Exact" or "Estimated". */
  readonly basis: Words;
  /** Each figure with its error, if it has one. */
  readonly rows: readonly (readonly [name: Words, simulated: Words, calculated: Words])[];
  readonly verdict: Words;
  readonly note: Words;
}

/** Chance alone takes a mean further off than this many standard errors once in 370 runs. */
const AGREEMENT = 3;

export function compareSimulation(
  question: OddsQuestion,
  { games, meanCalls, standardError, tieRate, histogram }: Simulation,
  odds: Odds,
): Comparison {
  const { balls } = question;
  const { error } = odds;
  const won = histogram.slice(0, balls + 1).reduce((sum, count) => sum + count, 0) / games;
  const sampled = (part: number): Words => share(part, shareMargin(part, games));
  const ties = [
    phrase('odds.comparison.ties'),
    sampled(tieRate),
    share(odds.tieRate, error?.tieRate),
  ] as const;
  const spread = Math.hypot(standardError, (error?.meanCalls ?? 0) / 2);
  const agrees = Math.abs(meanCalls - odds.meanCalls) <= AGREEMENT * spread;
  return {
    basis: odds.exact ? phrase('odds.comparison.exact') : phrase('odds.comparison.estimated'),
    rows: [
      [
        phrase('odds.comparison.mean-call'),
        calls(meanCalls, 2 * standardError),
        calls(odds.meanCalls, error?.meanCalls),
      ],
      [
        phrase('odds.comparison.won-by', { ball: balls }),
        sampled(won),
        share(odds.probability, error?.probability),
      ],
      ...(canTie(question) ? [ties] : []),
    ],
    verdict: agrees
      ? phrase('odds.comparison.agrees', { games })
      : phrase('odds.comparison.differs', { games }),
    note: phrase('odds.comparison.note'),
  };
}

function calls(mean: number, error: number | undefined): Words {
  const value = decimal(mean, 3);
  return error ? phrase('odds.comparison.with-error', { value, error: decimal(error, 3) }) : value;
}

function share(part: number, error: number | undefined): Words {
  const value = figure(part, { style: 'percent', minimumFractionDigits: 2 });
  if (!error) return value;
  return phrase('odds.comparison.with-error', { value, error: decimal(100 * error, 2) });
}
