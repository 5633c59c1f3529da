import { prizesOf } from './config.ts';
import type { Format } from './formats.ts';
import type { LotteryConfig } from './lottery-config.ts';
import type { LotteryResult } from './lottery.ts';
import { OWN_TITLE } from './parse-pattern.ts';

/** A prize's title within a sentence: "four corners", "letter T". */
export function lowerTitle(title: string): string {
  return title.charAt(0).toLowerCase() + title.slice(1);
}

/** A prize as something that is won: "the full house", "two lines", "your own pattern". */
export function namePrize(title: string): string {
  if (/^(One|Two) /.test(title)) return lowerTitle(title);
  return `${title === OWN_TITLE ? 'your' : 'the'} ${lowerTitle(title)}`;
}

/** Heads a prize's winners, or says that it has none. It has no full stop. */
export function describeWinners(title: string, count: number): string {
  return `${count > 0 ? 'Winners of' : 'No ticket won'} ${namePrize(title)}`;
}

/** Opens the rules, without a full stop. A draw of no set length goes on until someone wins. */
export function describeDrawRule(format: Format, balls: number | undefined): string {
  return balls === undefined
    ? 'Balls are drawn until someone wins'
    : `The draw takes ${balls} of the ${format.balls} balls`;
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
export function describeOutcome(config: LotteryConfig, result: LotteryResult): string | undefined {
  return describeJackpot(config, result)?.join(' ') ?? describeLastCall(config, result);
}
