import { Command } from 'commander';
import { PLAIN, type CommonFlags } from '../cli/flags.ts';

export const examples = {
  'join http://192.168.1.20:3000/room/7KQ2XM': 'Join a room, or take your seat there back',
  'join 192.168.1.20:3000/room/7KQ2XM --name Anna': 'Join without being asked for a name',
};

export const command = new Command()
  .argument('<url>', "the room's link")
  .option('--name <name>', 'the name to play under, if you have no seat yet')
  .option('--new <game>', 'open a room for this game on the server at <url>, and join that')
  .option(...PLAIN)
  .action(async (url: string, flags: CommonFlags & { name?: string; new?: string }) =>
    (await import('./play.ts')).join(url, flags),
  );
