import { unwrap } from '@parlour/engine';
import { parseSituation } from '@parlour/engine/internal/solver';
import { t } from '@parlour/messages';
import { PLAIN, type CommonFlags } from '../../cli/flags.ts';
import { wantsScreens } from '../../cli/output.ts';
import { openTalk } from '../colours/talk.ts';
import { commandWithCodes, HARD, openCodeScreens } from '../flags.ts';

export const examples = {
  'bulls assist': t('terminal.assist.example.blank'),
  'bulls assist --clues 1234=0/3,5678=0/1': t('terminal.assist.example.clues'),
  'bulls assist --colours RGBYKW': t('terminal.colours.example.box'),
};

export const command = commandWithCodes()
  .option('--clues <list>', t('terminal.assist.clues-flag', { example: '1234=0/1,5678=1/1' }))
  .option(...HARD)
  .option(...PLAIN)
  .action(async ({ plain, ...choices }: CommonFlags & { clues?: string; hard?: boolean }) => {
    const blank = unwrap(parseSituation({ ...choices, clues: '' }));
    const talk = await openTalk(blank.rules);
    const clues = unwrap(talk.parseClues(choices.clues ?? ''));
    const asked = Object.keys(choices).length > 0 ? { ...blank, clues } : undefined;
    if (!wantsScreens({ plain })) {
      return (await import('../assist/lines.ts')).assistLines(asked, asked && talk);
    }
    await openCodeScreens(async () =>
      (await import('../assist/AssistScreen.tsx')).openAssist(asked),
    );
  });
