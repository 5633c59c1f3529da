import { t } from '@parlour/messages';
import { Command } from 'commander';
import { PLAIN, SEED, type CommonFlags } from '../cli/flags.ts';
import { openScreens, wantsScreens } from '../cli/output.ts';

export const examples = {
  '': t('terminal.command.example.menu'),
  bulls: t('terminal.command.example.bulls'),
  'bingo --seed friday': t('terminal.command.example.seed'),
  'bingo night': t('terminal.command.bingo-night'),
  'bingo tickets --count 30': t('terminal.command.bingo-tickets'),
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
