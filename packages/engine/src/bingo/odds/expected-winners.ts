import { formatOf } from '../format-of.ts';
import { columnSize } from '../tickets/arrangements.ts';
import { columnOf, type Format } from '../formats.ts';
import type { LotteryConfig } from '../lottery/config.ts';
import { lotteryPrizes } from '../lottery/lottery.ts';
import { cellsOf, type Mask, type Pattern } from '../patterns/pattern.ts';
import { choose, countWinningSets, numberedColumns, oneTicketOdds } from './winning-sets.ts';

/** By column and by size: the chance that just one given set of the column's cells is marked. */
type SetChances = readonly (readonly number[])[];

/**
 * The mean number of winners under these very balls, by the id of each prize's pattern. A prize
 * that ended the draw has none: the draw stopped at its first winner, however unlikely that was.
 */
export function expectedWinners(
  config: LotteryConfig,
  drawn: readonly number[],
): Record<string, number> {
  const format = formatOf(config);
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
  return formatOf(format).strip ? 'average' : 'drawn';
}

/** A column's numbers are any of its range, so only how many of each column were drawn matters. */
function chanceUnder(format: Format, pattern: Pattern, drawn: readonly number[]): number {
  // A strip's blanks and sorted columns leave no such sum, so it gets the mean over all draws.
  if (format.strip) return oneTicketOdds(format, pattern)(drawn.length).probability;
  const size = columnSize(format);
  const chances = numberedColumns(format).map((cells, column) => {
    const height = cellsOf(cells).length;
    const out = drawn.filter((ball) => columnOf(format, ball) === column).length;
    return Array.from(
      { length: height + 1 },
      (_, marked) =>
        (orders(out, marked) * orders(size - out, height - marked)) / orders(size, height),
    );
  });
  return pattern.alternatives.length === 1
    ? sumOneShape(format, pattern.alternatives[0]!, chances)
    : sumWinningSets(format, pattern, chances);
}

/** Each column in turn is summed out of the counts, the slowest-changing first. */
function sumWinningSets(format: Format, pattern: Pattern, chances: SetChances): number {
  const { counts, strides } = countWinningSets(format, pattern);
  let sums = counts;
  for (const [column, stride] of strides.entries()) {
    const rest = new Float64Array(stride);
    for (let at = 0; at < sums.length; at++)
      rest[at % stride]! += sums[at]! * chances[column]![Math.floor(at / stride)]!;
    sums = rest;
  }
  return sums[0]!;
}

/**
 * The same sum, to the last digit, without a table that would take most of a small lottery's time.
 * One shape's counts are products of its columns' own, and few different products arise.
 */
function sumOneShape(format: Format, shape: Mask, chances: SetChances): number {
  const columns = numberedColumns(format);
  const known = new Map<string, number>();
  const sumUpTo = (column: number, laterSets: number): number => {
    if (column < 0 || laterSets === 0) return laterSets;
    const key = `${column} ${laterSets}`;
    if (!known.has(key)) {
      const wanted = cellsOf(columns[column]! & shape).length;
      const others = cellsOf(columns[column]! & ~shape).length;
      const sum = chances[column]!.reduce((sum, chance, marked) => {
        const sets = Number(choose(others, marked - wanted));
        return sum + sumUpTo(column - 1, sets * laterSets) * chance;
      }, 0);
      known.set(key, sum);
    }
    return known.get(key)!;
  };
  return sumUpTo(columns.length - 1, 1);
}

/** The ways to put `k` of `n` in order. */
function orders(n: number, k: number): number {
  return k === 0 ? 1 : Math.max(n, 0) * orders(n - 1, k - 1);
}
