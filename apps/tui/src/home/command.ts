import { Command } from 'commander';
import { PLAIN, SEED, type CommonFlags } from '../cli/flags.ts';
import { openScreens, wantsScreens } from '../cli/output.ts';

export const examples = {
  '': 'Choose a game from the menu',
  bulls: 'Crack a four-digit secret',
  'bulls daily': "Play today's puzzle",
  'bingo --seed friday': 'Play the same ticket as a friend',
  'bingo tickets --count 30 --csv': 'Make tickets for a spreadsheet',
  serve: 'Play in the browser',
};

export const command = new Command()
  .usage('[command] [options]')
  .option(...SEED)
  .option(...PLAIN)
  .action(async (flags: CommonFlags) => {
    if (!wantsScreens(flags)) return command.outputHelp();
    await openScreens(async () => (await import('./Menu.tsx')).openMenu(flags.seed));
  });
