import { unwrap } from '@parlour/engine';
import { DUEL_OPTIONS, parseDuelConfig } from '@parlour/engine/internal/bulls-and-cows';
import { errorOf, pickOptions } from '@parlour/engine/internal/shared';
import { phrase, t } from '@parlour/messages';
import { Option } from 'commander';
import { PLAIN, SEED, type CommonFlags } from '../../cli/flags.ts';
import { wantsScreens } from '../../cli/output.ts';
import { wishOf } from '../../cli/seeds.ts';
import { commandWithCodes, openCodeScreens } from '../flags.ts';

export const examples = {
  'bulls duel': t('terminal.duel.example.computer'),
  'bulls duel --opponent perfect --paper': t('terminal.duel.example.paper'),
  'bulls duel --opponent friend': t('terminal.duel.example.friend'),
  'bulls duel --server http://192.168.1.20:3000': t('terminal.duel.example.server'),
};

interface DuelFlags extends CommonFlags {
  readonly server?: string;
  readonly name?: string;
}

export const command = commandWithCodes(DUEL_OPTIONS)
  .addOption(
    new Option('--server <url>', t('terminal.duel.flag.server')).conflicts([
      'opponent',
      'paper',
      'second',
      'seed',
    ]),
  )
  .option('--name <name>', t('terminal.duel.flag.name'))
  .option(...SEED)
  .option(...PLAIN)
  .action(async ({ plain, server, name, ...choices }: DuelFlags) => {
    const config = unwrap(parseDuelConfig(pickOptions(DUEL_OPTIONS, choices)));
    if (server !== undefined) {
      return (await import('../../rooms/play.ts')).invite(server, config, { name, plain });
    }
    if (name !== undefined) {
      const why = phrase('terminal.duel.flag-needs-flag', { flag: '--name', needed: '--server' });
      throw errorOf('no-server', why);
    }
    const wish = wishOf(choices, config);
    if (!wantsScreens({ plain })) return (await import('../duel/lines.ts')).playDuelLines(wish);
    await openCodeScreens(async () => (await import('../duel/DuelScreen.tsx')).returnToDuel(wish));
  });
