import { t } from '@parlour/messages';
import { Command } from 'commander';
import { PLAIN, SEED, type CommonFlags } from '../cli/flags.ts';
import { openScreens, wantsScreens } from '../cli/output.ts';

export const examples = {
  '': t('terminal.command.example.menu'),
  bulls: t('terminal.command.example.bulls'),
  'bulls daily': t('terminal.command.bulls-daily'),
  'bingo --seed friday': t('terminal.command.example.seed'),
  'bingo tickets --count 30 --csv': t('terminal.command.example.tickets'),
  serve: t('terminal.command.example.serve'),
};

export const command = new Command()
  .usage('[command] [options]')
  .option(...SEED)
  .option(...PLAIN)
  .action(async (flags: CommonFlags) => {
    if (!wantsScreens(flags)) return command.outputHelp();
    await openScreens(async () => (await import('./Menu.tsx')).openMenu(flags.seed));
  });
