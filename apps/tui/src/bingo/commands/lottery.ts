import { parseWholeNumber, unwrap } from '@parlour/engine';
import {
  describeBasis,
  describeDeadline,
  describeEnding,
  expectedWinners,
  formatExpected,
  LOTTERY_OPTIONS,
  lotteryPrizes,
  lotterySteps,
  parseLotteryConfig,
  type LotteryConfig,
  type LotteryResult,
} from '@parlour/engine/internal/bingo';
import { counted, formatNumber, pickOptions, printable } from '@parlour/engine/internal/shared';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import { commandWith, JSON_OUTPUT, PLAIN, SEED } from '../../cli/flags.ts';
import { openScreens, print, printJson, wantsScreens } from '../../cli/output.ts';
import { withProgress } from '../../cli/progress.ts';
import type { BingoFlags } from '../flags.ts';

/** Listed serials are held in memory, which the rest of a lottery keeps constant. */
const MOST_LISTED = 1_000_000;

export const examples = {
  'bingo lottery': 'Play 100 tickets and see the winners',
  'bingo lottery --tickets 1000000': 'Play a million',
  'bingo lottery --format uk90 --until': 'Draw until someone has a full house',
  'bingo lottery --preset bingo-loto': "Play by Estonia's prize rules",
  'bingo lottery --winners all --json': 'List every winner as JSON',
};

export const command = commandWith(LOTTERY_OPTIONS)
  .option('--winners <number>', "print this many of each prize's winners, or all (default: 20)")
  .option(...SEED)
  .option(...PLAIN)
  .option(...JSON_OUTPUT)
  .action(async (flags: BingoFlags & { winners?: string }) => {
    const config = unwrap(parseLotteryConfig(pickOptions(LOTTERY_OPTIONS, flags)));
    const listed = flags.winners === undefined ? undefined : parseListed(flags.winners);
    if (wantsScreens(flags) && listed === undefined) {
      return openScreens(async () =>
        (await import('../lottery/LotteryScreen.tsx')).openLottery(flags.seed, config),
      );
    }
    const seed = flags.seed ?? freshSeed();
    const steps = lotterySteps(config, seed, listed);
    const result = withProgress('Checking tickets', config.tickets, steps);
    const expected = expectedWinners(config, result.drawn);
    if (flags.json) printJson({ ...result, expected, seed, format: config.format });
    else printResult(config, seed, result, expected);
  });

function parseListed(text: string): number {
  if (text === 'all') return MOST_LISTED;
  return unwrap(parseWholeNumber(text, 'The winners to list, if not "all",', 1, MOST_LISTED));
}

function printResult(
  config: LotteryConfig,
  seed: Seed,
  result: LotteryResult,
  expected: Record<string, number>,
): void {
  print(`Lottery of ${counted(result.tickets, 'ticket')}, seed ${printable(seed)}`);
  print(`Winning numbers: ${result.drawn.join(' ')}`);
  const prizes = lotteryPrizes(config, result.drawn);
  for (const prize of prizes) {
    const { title, pattern, within } = prize;
    const winners = result.winners[pattern.id]!;
    const serials = result.serials[pattern.id]!;
    const limit = within < result.drawn.length ? `, ${describeDeadline(config, prize)}` : '';
    const more =
      winners > serials.length ? ` and ${formatNumber(winners - serials.length)} more` : '';
    const which = `(${winners === 1 ? 'ticket' : 'tickets'} ${serials.join(', ')}${more})`;
    print(
      `${title}${limit}: ${winners === 0 ? 'no winners' : `${counted(winners, 'winner')} ${which}`}`,
    );
  }
  const means = prizes
    .filter(({ pattern }) => pattern.id in expected)
    .map(({ title, pattern }) => `${title} ${formatExpected(expected[pattern.id]!)}`);
  if (means.length > 0) print(`Winners expected ${describeBasis(config)}: ${means.join('; ')}`);
  const ending = describeEnding(config, result);
  if (ending) print(ending);
}
