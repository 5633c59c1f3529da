import { unwrap } from '@parlour/engine';
import { Command, Option } from 'commander';
import { FORCE, JSON_OUTPUT, PLAIN, type CommonFlags } from '../../cli/flags.ts';
import { openScreens, wantsScreens } from '../../cli/output.ts';

interface Flags extends CommonFlags {
  readonly export?: string;
  readonly import?: string;
  readonly grade?: boolean;
}

export const examples = {
  'bulls stats': 'Your guesses against perfect play',
  'bulls stats --export history.json': 'Take your games to the browser or another machine',
  'bulls stats --import history.json': 'Add the games that are not here yet',
};

export const command = new Command()
  .option('--export <file>', 'write every finished game to a file; - is stdout')
  .addOption(
    new Option('--import <file>', 'add the games of such a file; - is stdin').conflicts('export'),
  )
  .option(...FORCE)
  .option('--grade', 'add skill over time to the lines or the JSON, which takes a while')
  .option(...PLAIN)
  .option(...JSON_OUTPUT)
  .action(async (flags: Flags) => {
    const { json = false, grade = false } = flags;
    if (flags.export !== undefined)
      return (await import('../stats/transfer.ts')).exportTo(flags.export, flags);
    if (flags.import !== undefined)
      return (await import('../stats/transfer.ts')).importFrom(flags.import, json);
    if (wantsScreens(flags)) {
      return openScreens(async () => (await import('../stats/StatsScreen.tsx')).openStats());
    }
    const [{ loadStats }, { printStats, printStatsJson }, { stopCoach }] = await Promise.all([
      import('../stats/read.ts'),
      import('../stats/lines.ts'),
      import('../coach/remote.ts'),
    ]);
    await (json ? printStatsJson : printStats)(unwrap(await loadStats()), grade);
    await stopCoach();
  });
