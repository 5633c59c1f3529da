import { ProblemError, unwrap } from '@parlour/engine';
import { DUEL_OPTIONS, parseDuelConfig } from '@parlour/engine/internal/bulls-and-cows';
import { pickOptions } from '@parlour/engine/internal/shared';
import { Option } from 'commander';
import { commandWith, PLAIN, SEED, type CommonFlags } from '../../cli/flags.ts';
import { openScreens, wantsScreens } from '../../cli/output.ts';
import { wishOf } from '../../cli/seeds.ts';

export const examples = {
  'bulls duel': 'Duel the computer, or resume your duel',
  'bulls duel --opponent perfect --paper': 'Face optimal play, and score its guesses yourself',
  'bulls duel --opponent friend': 'Two players on this device',
  'bulls duel --server http://192.168.1.20:3000': 'Get a link for a friend on another device',
};

interface DuelFlags extends CommonFlags {
  readonly server?: string;
  readonly name?: string;
}

export const command = commandWith(DUEL_OPTIONS)
  .addOption(
    new Option('--server <url>', 'open a room there, and show its link').conflicts([
      'opponent',
      'paper',
      'second',
      'seed',
    ]),
  )
  .option('--name <name>', 'your name in that room')
  .option(...SEED)
  .option(...PLAIN)
  .action(async ({ plain, server, name, ...choices }: DuelFlags) => {
    const config = unwrap(parseDuelConfig(pickOptions(DUEL_OPTIONS, choices)));
    if (server !== undefined) {
      return (await import('../../rooms/play.ts')).invite(server, config, { name, plain });
    }
    if (name !== undefined)
      throw new ProblemError({ code: 'no-server', message: '--name needs --server.' });
    const wish = wishOf(choices, config);
    if (!wantsScreens({ plain })) return (await import('../duel/lines.ts')).playDuelLines(wish);
    await openScreens(async () => (await import('../duel/DuelScreen.tsx')).returnToDuel(wish));
  });
