import { prizesOf } from '@parlour/engine/bingo/config';
import type { LotteryResult } from '@parlour/engine/bingo/lottery';
import type { LotteryConfig } from '@parlour/engine/bingo/lottery-config';

/** How a lottery that drew until a win came to its end. One of a fixed length has nothing to tell. */
export function describeDraw(
  { format, until, jackpotLimit }: LotteryConfig,
  { drawn, jackpot }: LotteryResult,
): string | undefined {
  if (until === undefined) return undefined;
  const { title } = prizesOf({ format, pattern: until })[0]!;
  const ending = `Ball ${drawn.length} won the ${title.toLowerCase()}`;
  if (jackpot === undefined) return `${ending} and ended the draw.`;
  return jackpot
    ? `${ending}, within the limit of ${jackpotLimit}: jackpot!`
    : `${ending}, past the limit of ${jackpotLimit}: no jackpot.`;
}
