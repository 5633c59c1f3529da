import { parseWholeNumber, unwrap } from '@parlour/engine';
import {
  expectedWinners,
  LISTED_WINNERS,
  LOTTERY_OPTIONS,
  lotterySteps,
  parseLotteryConfig,
} from '@parlour/engine/internal/bingo';
import { pickOptions } from '@parlour/engine/internal/shared';
import { phrase, t } from '@parlour/messages';
import { freshSeed } from '@parlour/rng/seed';
import { commandWith, JSON_OUTPUT, PLAIN, SEED } from '../../cli/flags.ts';
import { openScreens, print, printJson, wantsScreens } from '../../cli/output.ts';
import { withProgress } from '../../cli/progress.ts';
import type { BingoFlags } from '../flags.ts';

/** Listed serials are held in memory, which the rest of a lottery keeps constant. */
const MOST_LISTED = 1_000_000;

const ALL = 'all';

export const examples = {
  'bingo lottery': t('terminal.lottery.example.play'),
  'bingo lottery --tickets 1000000': t('terminal.lottery.example.million'),
  'bingo lottery --format uk90 --until': t('terminal.lottery.example.until'),
  'bingo lottery --preset bingo-loto': t('terminal.lottery.example.preset'),
  'bingo lottery --winners all --json': t('terminal.lottery.example.json'),
};

export const command = commandWith(LOTTERY_OPTIONS)
  .option(
    '--winners <number>',
    t('terminal.lottery.flag.winners', { all: ALL, count: LISTED_WINNERS }),
  )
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
    const result = withProgress(t('terminal.lottery.checking'), config.tickets, steps);
    const expected = expectedWinners(config, result.drawn);
    if (flags.json) return printJson({ ...result, expected, seed, format: config.format });
    const { formatLottery } = await import('../lottery/report.ts');
    print(formatLottery(config, seed, result, expected));
  });

function parseListed(text: string): number {
  if (text === ALL) return MOST_LISTED;
  const subject = phrase('terminal.lottery.winners-subject', { all: ALL });
  return unwrap(parseWholeNumber(text, subject, 1, MOST_LISTED));
}
