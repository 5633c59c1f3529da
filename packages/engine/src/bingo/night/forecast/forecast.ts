import { formatOf } from '../../format-of.ts';
import { needsEstimate } from '../../odds/calculate.ts';
import { gamesWithin } from '../../odds/effort.ts';
import { oddsOf, type Odds } from '../../odds/odds.ts';
import { MAX_SERIES } from '../../tickets/arrangements.ts';
import type { GamePlan, PrizePlan } from '../plan.ts';
import { placeOf, rehearse } from './rehearse.ts';
import { termsOf } from './terms.ts';

/** How a planned game is likely to go. The lists follow its prizes. */
export interface Forecast {
  /** The mean number of calls until every prize is won. */
  readonly calls: number;
  /** The mean call on which each prize is won. */
  readonly prizes: readonly number[];
  /** For a prize with `within`, the chance that it is won within those calls. */
  readonly jackpots: readonly (number | undefined)[];
}

/** Enough to be within a call or so, in a tenth of a second. */
const EFFORT = { tickets: 120_000, fewestGames: 30, mostGames: 4000 };

/** A rehearsal sees too few wins to measure a chance below this. */
const RARE = 0.05;

/** Most programmes repeat a game, and a planner asks again after every change. */
const known = new Map<string, Forecast>();

/**
 * A game under its rules, with this many cards in play, held in twos where a prize needs two. It
 * can take a tenth of a second a prize, once.
 */
export function forecastGame(plan: GamePlan, cards: number): Forecast {
  const fewest = plan.prizes.some(({ twoCards }) => twoCards) ? 2 : 1;
  const key = JSON.stringify([termsOf(plan), cards]);
  if (!known.has(key)) known.set(key, workOut(plan, Math.min(Math.max(cards, fewest), MAX_SERIES)));
  return known.get(key)!;
}

function workOut(plan: GamePlan, cards: number): Forecast {
  const games = gamesWithin(EFFORT, formatOf(plan), cards);
  let rehearsed: number[][] | undefined;
  const meanOf = (figure: (wonAt: number[]) => number): number =>
    (rehearsed ??= rehearse(plan, cards, games)).reduce((sum, wonAt) => sum + figure(wonAt), 0) /
    games;

  const isExact = ({ twoCards }: PrizePlan): boolean =>
    !needsEstimate(formatOf(plan), { tickets: cards, twoCards });
  const odds = plan.prizes.map((prize, at) =>
    isExact(prize) && standsAlone(plan, at) ? oddsOfPrize(plan, prize, cards) : undefined,
  );
  const prizes = odds.map((exact, at) => exact?.meanCalls ?? meanOf((wonAt) => wonAt[at]!));
  const jackpots = plan.prizes.map((prize, at) => {
    const { within, twoCards } = prize;
    if (within === undefined) return undefined;
    if (odds[at]) return odds[at].curve[within];
    // Rare wins hardly ever coincide, so the cards' chances add up.
    const sum =
      standsAlone(plan, at) && !twoCards ? cards * oddsOfPrize(plan, prize, 1).curve[within]! : 1;
    return sum < RARE ? sum : meanOf((wonAt) => Number(wonAt[at]! <= within));
  });
  // Whichever prize is slowest on average, another sometimes comes after it.
  const slowest = prizes.indexOf(Math.max(...prizes));
  const isLast = prizes.length === 1 || endsWithFullCard(plan);
  const overrun = isLast ? 0 : meanOf((wonAt) => Math.max(...wonAt) - wonAt[slowest]!);
  return { calls: prizes[slowest]! + overrun, prizes, jackpots };
}

/** Whether a prize goes as it would in a game of its own. */
function standsAlone(plan: GamePlan, prize: number): boolean {
  return placeOf(plan, prize) === 0 && (!plan.skipColumns || plan.prizes.length === 1);
}

/** A full card has every other pattern too. */
function endsWithFullCard(plan: GamePlan): boolean {
  return (
    plan.prizes.some(({ pattern }) => pattern === 'full') &&
    plan.prizes.every(({ twoCards }, prize) => !twoCards && placeOf(plan, prize) === 0)
  );
}

function oddsOfPrize(
  { format, skipColumns }: GamePlan,
  { pattern, twoCards }: PrizePlan,
  tickets: number,
): Odds {
  return oddsOf({ format, pattern, tickets, balls: formatOf(format).balls, skipColumns, twoCards });
}
