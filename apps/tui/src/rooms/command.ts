import { t } from '@parlour/messages';
import { Command } from 'commander';
import { PLAIN, type CommonFlags } from '../cli/flags.ts';

export const examples = {
  'join http://192.168.1.20:3000/room/7KQ2XM': t('terminal.room.example.join'),
  'join 192.168.1.20:3000/room/7KQ2XM --name Anna': t('terminal.room.example.named'),
};

export const command = new Command()
  .argument('<url>', t('terminal.room.flag.url'))
  .option('--name <name>', t('terminal.room.flag.name'))
  .option('--new <game>', t('terminal.room.flag.new'))
  .option(...PLAIN)
  .action(async (url: string, flags: CommonFlags & { name?: string; new?: string }) =>
    (await import('./play.ts')).join(url, flags),
  );
