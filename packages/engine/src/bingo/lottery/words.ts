import { list, phrase, type Words } from '@parlour/messages';
import { nameBingo, prizesOf } from '../config.ts';
import { formatOf } from '../format-of.ts';
import type { Prize } from '../formats.ts';
import type { LotteryConfig } from './config.ts';
import type { LotteryPrize, LotteryResult } from './lottery.ts';
import { namePrize } from '../words.ts';

/** A lottery's format and draw: "90-ball, 60 balls", "90-ball, until a win", "Bingo Loto". */
export function nameLottery(config: LotteryConfig): Words {
  if (config.preset) return phrase('lottery.name.bingo-loto');
  if (config.until === undefined) return nameBingo(config);
  return phrase('lottery.name.until', { format: formatOf(config).name });
}

/** When a prize has to be complete: "by ball 33". Bingo Loto's centre pays "on ball 4" alone. */
export function describeDeadline(
  { preset }: LotteryConfig,
  { pattern, within }: LotteryPrize,
): Words {
  return preset && pattern.id === 'centre'
    ? phrase('lottery.on-ball', { ball: within })
    : phrase('lottery.by-ball', { ball: within });
}

/** Heads a prize's winners, or says that it has none. It has no full stop. */
export function winnersHeading(prize: Prize, count: number): Words {
  const named = { prize: namePrize(prize) };
  return count > 0 ? phrase('lottery.winners-of', named) : phrase('lottery.no-winner-of', named);
}

/** Whether Bingo Loto's jackpot was won, and why. Other lotteries have none. */
export function describeJackpot(
  { jackpotLimit }: LotteryConfig,
  { drawn, jackpot }: LotteryResult,
): readonly [verdict: Words, reason: Words] | undefined {
  if (jackpotLimit === undefined) return undefined;
  return [
    jackpot ? phrase('lottery.jackpot.won') : phrase('lottery.jackpot.missed'),
    phrase('lottery.jackpot.reason', { call: drawn.length, limit: jackpotLimit }),
  ];
}

/** How a lottery that drew until a win came to its end. One of a fixed length has nothing to tell. */
export function describeLastCall(
  { format, until }: LotteryConfig,
  { drawn }: LotteryResult,
): Words | undefined {
  if (until === undefined) return undefined;
  const prize = namePrize(prizesOf({ format, pattern: until })[0]!);
  return phrase('lottery.last-call', { call: drawn.length, prize });
}

/** A lottery's end in one line: the jackpot if it has one, or else its last call. */
export function describeEnding(config: LotteryConfig, result: LotteryResult): Words | undefined {
  const jackpot = describeJackpot(config, result);
  return jackpot ? list(jackpot, ' ') : describeLastCall(config, result);
}
