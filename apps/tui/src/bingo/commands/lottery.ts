import { FORMATS } from '@parlour/engine/bingo/formats';
import { lotterySteps, type LotteryResult } from '@parlour/engine/bingo/lottery';
import {
  parseLotteryConfig,
  USUAL_TICKETS,
  type LotteryConfig,
} from '@parlour/engine/bingo/lottery-config';
import { unwrap } from '@parlour/engine/result';
import { counted, formatNumber, printable } from '@parlour/engine/words';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import { Command } from 'commander';
import { JSON_OUTPUT, PLAIN, SEED } from '../../cli/flags.ts';
import { openScreens, print, printJson, wantsScreens } from '../../cli/output.ts';
import { withProgress } from '../../cli/progress.ts';
import { BALLS, FORMAT, type BingoFlags } from '../flags.ts';

/** The examples that open the help. */
export const examples = {
  'bingo lottery': 'Play 100 tickets and see the winners',
  'bingo lottery --tickets 1000000': 'Play a million',
  'bingo lottery --seed friday --json': 'Get a repeatable result as JSON',
};

/** `parlour bingo lottery`: many tickets under one draw. */
export const command = new Command()
  .option('--tickets <number>', `how many tickets play (default: ${USUAL_TICKETS})`)
  .option(...BALLS)
  .option(...FORMAT)
  .option(...SEED)
  .option(...PLAIN)
  .option(...JSON_OUTPUT)
  .action(async (flags: BingoFlags) => {
    const config = unwrap(parseLotteryConfig(flags));
    if (wantsScreens(flags)) {
      return openScreens(async () =>
        (await import('../LotteryScreen.tsx')).openLottery(flags.seed, config),
      );
    }
    const seed = flags.seed ?? freshSeed();
    const result = withProgress('Checking tickets', config.tickets, lotterySteps(config, seed));
    if (flags.json) printJson({ ...result, seed });
    else printResult(config, seed, result);
  });

function printResult(config: LotteryConfig, seed: Seed, result: LotteryResult): void {
  print(`Lottery of ${counted(result.tickets, 'ticket')}, seed ${printable(seed)}`);
  print(`Winning numbers: ${result.drawn.join(' ')}`);
  for (const { title, pattern } of FORMATS[config.format].prizes) {
    const winners = result.winners[pattern.id]!;
    const serials = result.serials[pattern.id]!;
    const more =
      winners > serials.length ? ` and ${formatNumber(winners - serials.length)} more` : '';
    const which = `(${winners === 1 ? 'ticket' : 'tickets'} ${serials.join(', ')}${more})`;
    print(`${title}: ${winners === 0 ? 'no winners' : `${counted(winners, 'winner')} ${which}`}`);
  }
}
