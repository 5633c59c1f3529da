import { unwrap } from '@parlour/engine';
import {
  BINGO_OPTIONS,
  bingoGame,
  byPrize,
  formatOf,
  formatTicket,
  hasLookalike,
  parseBingoConfig,
  prizesOf,
} from '@parlour/engine/internal/bingo';
import { pickOptions } from '@parlour/engine/internal/shared';
import { currentLanguage, say, t } from '@parlour/messages';
import { freshSeed } from '@parlour/rng/seed';
import { commandWith, JSON_OUTPUT, PLAIN, SEED } from '../../cli/flags.ts';
import { openScreens, print, printJson, wantsScreens } from '../../cli/output.ts';
import { wishOf } from '../../cli/seeds.ts';
import type { BingoFlags } from '../flags.ts';

export const examples = {
  bingo: t('terminal.bingo.example.play'),
  'bingo race': t('terminal.command.bingo-race'),
  'bingo --balls 60': t('terminal.bingo.example.balls'),
  'bingo --format uk90': t('terminal.bingo.example.format'),
  'bingo --format us75 --pattern kite': t('terminal.bingo.example.pattern'),
  'bingo --seed friday --plain': t('terminal.bingo.example.plain'),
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
    print(t('terminal.bingo.winning-numbers', { balls: called.join(' ') }));
    print(formatTicket(formatOf(format), ticket, called, say));
    if (hasLookalike(formatOf(format))) print(`${say(formatOf(format).name)} (${format})`);
    // `bingo check` knows a library's pattern by its English title, or else by its id.
    const showsId = currentLanguage() !== 'en' && /^[a-z-]+$/.test(pattern ?? '');
    for (const {
      name,
      pattern: { id },
    } of prizesOf(config)) {
      const prize = showsId ? `${say(name)} (${id})` : name;
      print(
        wins[id]
          ? t('terminal.bingo.prize-won', { prize })
          : t('terminal.bingo.prize-missed', { prize }),
      );
    }
    // Scripts rely on the exact lines of the default game.
    if (format === 'lotto75' && pattern === undefined) return;
    print((await import('../odds/report.ts')).describeChances(config));
  });
