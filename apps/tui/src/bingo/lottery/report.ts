import {
  basisOf,
  describeDeadline,
  describeEnding,
  formatExpected,
  lotteryPrizes,
  type LotteryConfig,
  type LotteryPrize,
  type LotteryResult,
} from '@parlour/engine/internal/bingo';
import { printable } from '@parlour/engine/internal/shared';
import { list, say, t } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';

/** A lottery's result in plain lines. `expected` is keyed by the ids of the prizes' patterns. */
export function formatLottery(
  config: LotteryConfig,
  seed: Seed,
  result: LotteryResult,
  expected: Readonly<Record<string, number>>,
): string {
  const prizes = lotteryPrizes(config, result.drawn);
  const counts = prizes
    .filter(({ pattern }) => pattern.id in expected)
    .map(({ name, pattern }) => `${say(name)} ${say(formatExpected(expected[pattern.id]!))}`)
    .join('; ');
  const lines = [
    t('terminal.lottery.heading', { count: result.tickets, seed: printable(seed) }),
    t('terminal.bingo.winning-numbers', { balls: result.drawn.join(' ') }),
    ...prizes.map((prize) => describeWinners(config, result, prize)),
    counts !== '' && t('terminal.lottery.winners-expected', { basis: basisOf(config), counts }),
    describeEnding(config, result),
  ];
  return say(list(lines, '\n'));
}

function describeWinners(config: LotteryConfig, result: LotteryResult, won: LotteryPrize): string {
  const isLimited = won.within < result.drawn.length;
  const prize = list([won.name, isLimited && describeDeadline(config, won)], ', ');
  const count = result.winners[won.pattern.id]!;
  if (count === 0) return t('terminal.lottery.no-winners', { prize });
  const listed = result.serials[won.pattern.id]!;
  const winners = { prize, count, serials: listed.join(', ') };
  return count > listed.length
    ? t('terminal.lottery.some-winners', { ...winners, more: count - listed.length })
    : t('terminal.lottery.winners', winners);
}
