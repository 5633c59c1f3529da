import { counted } from '../../words.ts';
import { prizesOf } from '../config.ts';
import { FORMATS } from '../formats.ts';
import type { LotteryConfig } from './config.ts';
import type { LotteryPrize, LotteryResult } from './lottery.ts';
import { namePrize } from '../words.ts';

/** A lottery's format and draw: "90-ball, 60 balls", "90-ball, until a win", "Bingo Loto". */
export function nameLottery({ format, balls, until, preset }: LotteryConfig): string {
  if (preset) return 'Bingo Loto';
  return `${FORMATS[format].title}, ${until === undefined ? counted(balls, 'ball') : 'until a win'}`;
}

/** When a prize has to be complete: "by ball 33". Bingo Loto's centre pays "on ball 4" alone. */
export function describeDeadline(
  { preset }: LotteryConfig,
  { pattern, within }: LotteryPrize,
): string {
  return `${preset && pattern.id === 'centre' ? 'on' : 'by'} ball ${within}`;
}

/** Heads a prize's winners, or says that it has none. It has no full stop. */
export function winnersHeading(title: string, count: number): string {
  return `${count > 0 ? 'Winners of' : 'No ticket won'} ${namePrize(title)}`;
}

/** Whether Bingo Loto's jackpot was won, and why. Other lotteries have none. */
export function describeJackpot(
  { jackpotLimit }: LotteryConfig,
  { drawn, jackpot }: LotteryResult,
): readonly [verdict: string, reason: string] | undefined {
  if (jackpot === undefined) return undefined;
  return [
    jackpot ? 'Jackpot!' : 'No jackpot.',
    `The first full ticket came on call ${drawn.length}; the limit was ${jackpotLimit}.`,
  ];
}

/** How a lottery that drew until a win came to its end. One of a fixed length has nothing to tell. */
export function describeLastCall(
  { format, until }: LotteryConfig,
  { drawn }: LotteryResult,
): string | undefined {
  if (until === undefined) return undefined;
  const { title } = prizesOf({ format, pattern: until })[0]!;
  return `Call ${drawn.length} won ${namePrize(title)} and ended the draw.`;
}

/** A lottery's end in one line: the jackpot if it has one, or else its last call. */
export function describeEnding(config: LotteryConfig, result: LotteryResult): string | undefined {
  return describeJackpot(config, result)?.join(' ') ?? describeLastCall(config, result);
}
