import { columnSize } from '../tickets/arrangements.ts';
import { columnOf, FORMATS, type Format } from '../formats.ts';
import type { LotteryConfig } from '../lottery/config.ts';
import { lotteryPrizes } from '../lottery/lottery.ts';
import type { Pattern } from '../patterns/pattern.ts';
import { countWinningSets, oneTicketOdds } from './winning-sets.ts';

/**
 * The mean number of winners under these very balls, by the id of each prize's pattern. A prize
 * that ended the draw has none: the draw stopped at its first winner, however unlikely that was.
 */
export function expectedWinners(
  config: LotteryConfig,
  drawn: readonly number[],
): Record<string, number> {
  const format = FORMATS[config.format];
  const expected = lotteryPrizes(config, drawn)
    .filter(({ pattern }) => pattern.id !== config.until)
    .map(({ pattern, within }) => {
      const chance = chanceUnder(format, pattern, drawn.slice(0, within));
      return [pattern.id, config.tickets * chance] as const;
    });
  return Object.fromEntries(expected);
}

/** What {@link expectedWinners} holds for: the balls that were drawn, or an average draw. */
export function basisOf({ format }: LotteryConfig): 'drawn' | 'average' {
  return FORMATS[format].strip ? 'average' : 'drawn';
}

/** A column's numbers are any of its range, so only how many of each column were drawn matters. */
function chanceUnder(format: Format, pattern: Pattern, drawn: readonly number[]): number {
  // A strip's blanks and sorted columns leave no such sum, so it gets the mean over all draws.
  if (format.strip) return oneTicketOdds(format, pattern)(drawn.length).probability;
  const winning = countWinningSets(format, pattern);
  const size = columnSize(format);
  const chances = winning.heights.map((height, column) => {
    const out = drawn.filter((ball) => columnOf(format, ball) === column).length;
    return Array.from(
      { length: height + 1 },
      (_, marked) =>
        (orders(out, marked) * orders(size - out, height - marked)) / orders(size, height),
    );
  });
  // Each column in turn is summed out of the counts, the slowest-changing first.
  let sums = winning.counts;
  for (const [column, stride] of winning.strides.entries()) {
    const rest = new Float64Array(stride);
    for (let at = 0; at < sums.length; at++) {
      // Nearly all are zero, and a small lottery is over before this loop has been compiled.
      if (sums[at] === 0) continue;
      rest[at % stride]! += sums[at]! * chances[column]![Math.floor(at / stride)]!;
    }
    sums = rest;
  }
  return sums[0]!;
}

/** The ways to put `k` of `n` in order. */
function orders(n: number, k: number): number {
  return k === 0 ? 1 : Math.max(n, 0) * orders(n - 1, k - 1);
}
