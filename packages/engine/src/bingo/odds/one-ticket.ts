import type { Format } from '../formats.ts';
import type { Pattern } from '../patterns/pattern.ts';
import { countWinningSets, markedAt } from './winning-sets.ts';

export interface Chance {
  readonly probability: number;
  /** In its lowest terms: "5236/121545". */
  readonly fraction: string;
}

/** The chance that one ticket has won by a given ball, as a function of the number of balls. */
export function oneTicketOdds(format: Format, pattern: Pattern): (balls: number) => Chance {
  const winning = countWinningSets(format, pattern);
  const cells = total(winning.heights);
  const bySize = Array<number>(cells + 1).fill(0);
  winning.counts.forEach((count, index) => {
    if (count > 0) bySize[total(markedAt(winning, index))]! += count;
  });
  return (balls) => {
    // A winning draw is a winning set of the ticket's numbers, and any others from off the ticket.
    const wins = bySize.reduce(
      (sum, sets, size) => sum + BigInt(sets) * choose(format.balls - cells, balls - size),
      0n,
    );
    const draws = choose(format.balls, balls);
    const common = greatestDivisor(wins, draws);
    const [above, below] = [wins / common, draws / common];
    return { probability: Number(above) / Number(below), fraction: `${above}/${below}` };
  };
}

export function choose(n: number, k: number): bigint {
  let ways = k < 0 || k > n ? 0n : 1n;
  for (let taken = 0; taken < k; taken++) ways = (ways * BigInt(n - taken)) / BigInt(taken + 1);
  return ways;
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number);
}

function greatestDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestDivisor(b, a % b);
}
