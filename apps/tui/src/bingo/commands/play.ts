import { unwrap } from '@parlour/engine';
import {
  BINGO_OPTIONS,
  bingoGame,
  byPrize,
  FORMATS,
  formatTicket,
  parseBingoConfig,
} from '@parlour/engine/internal/bingo';
import { pickOptions } from '@parlour/engine/internal/shared';
import { freshSeed } from '@parlour/rng/seed';
import { commandWith, JSON_OUTPUT, PLAIN, SEED } from '../../cli/flags.ts';
import { openScreens, print, printJson, wantsScreens } from '../../cli/output.ts';
import { wishOf } from '../../cli/seeds.ts';
import type { BingoFlags } from '../flags.ts';

export const examples = {
  bingo: 'Play, or resume your unfinished game',
  'bingo --balls 60': 'Draw more balls, and win more often',
  'bingo --format uk90': 'Play 90-ball Bingo',
  'bingo --format us75 --pattern kite': 'Play for one shape',
  'bingo --seed friday --plain': 'Print a whole game at once',
};

export const command = commandWith(BINGO_OPTIONS)
  .option(...SEED)
  .option(...PLAIN)
  .option(...JSON_OUTPUT)
  .action(async (flags: BingoFlags) => {
    const config = unwrap(parseBingoConfig(pickOptions(BINGO_OPTIONS, flags)));
    if (wantsScreens(flags)) {
      const wish = wishOf(flags, config);
      return openScreens(async () => (await import('../BingoScreen.tsx')).openBingo(wish));
    }
    const seed = flags.seed ?? freshSeed();
    const finished = unwrap(
      bingoGame.apply(bingoGame.start(config, seed), { kind: 'call-all' }, 0),
    );
    const { format, pattern, ticket, called, card } = bingoGame.view(finished, 0);
    const wins = byPrize(card, 'won');
    if (flags.json) return printJson({ ticket, drawn: called, wins, seed, format, pattern });
    print(`Winning numbers: ${called.join(' ')}`);
    print(formatTicket(FORMATS[format], ticket, called));
    for (const { title, won } of card.prizes) print(`${title}: ${won ? 'yes' : 'no'}`);
    // Scripts rely on the exact lines of the default game.
    if (format === 'lotto75' && pattern === undefined) return;
    print((await import('../odds/report.ts')).describeChances(config, card));
  });
