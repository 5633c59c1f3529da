import { unwrap } from '@parlour/engine';
import { t } from '@parlour/messages';
import { Command, Option } from 'commander';
import { FORCE, JSON_OUTPUT, PLAIN, type CommonFlags } from '../../cli/flags.ts';
import { openScreens, wantsScreens } from '../../cli/output.ts';

interface Flags extends CommonFlags {
  readonly export?: string;
  readonly import?: string;
  readonly grade?: boolean;
}

export const examples = {
  'bulls stats': t('terminal.stats.example.show'),
  'bulls stats --export history.json': t('terminal.stats.example.export'),
  'bulls stats --import history.json': t('terminal.stats.example.import'),
};

export const command = new Command()
  .option('--export <file>', t('terminal.stats.flag.export'))
  .addOption(new Option('--import <file>', t('terminal.stats.flag.import')).conflicts('export'))
  .option(...FORCE)
  .option('--grade', t('terminal.stats.flag.grade'))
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
