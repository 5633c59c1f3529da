import { unwrap } from '@parlour/engine';
import { parseSituation } from '@parlour/engine/internal/solver';
import { t } from '@parlour/messages';
import { PLAIN, type CommonFlags } from '../../cli/flags.ts';
import { openScreens, wantsScreens } from '../../cli/output.ts';
import { commandWithRules, HARD } from '../flags.ts';

export const examples = {
  'bulls assist': t('terminal.assist.example.blank'),
  'bulls assist --clues 1234=0/3,5678=0/1': t('terminal.assist.example.clues'),
};

export const command = commandWithRules()
  .option('--clues <list>', t('terminal.assist.clues-flag', { example: '1234=0/1,5678=1/1' }))
  .option(...HARD)
  .option(...PLAIN)
  .action(async ({ plain, ...choices }: CommonFlags & { clues?: string; hard?: boolean }) => {
    const asked = Object.keys(choices).length > 0 ? unwrap(parseSituation(choices)) : undefined;
    if (!wantsScreens({ plain })) return (await import('../assist/lines.ts')).assistLines(asked);
    await openScreens(async () => (await import('../assist/AssistScreen.tsx')).openAssist(asked));
  });
