import { unwrap } from '@parlour/engine';
import { PUZZLE_OPTIONS, puzzleGame } from '@parlour/engine/internal/practice';
import { pickOptions } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { PLAIN, SEED, type CommonFlags } from '../../cli/flags.ts';
import { wantsScreens } from '../../cli/output.ts';
import { wishOf } from '../../cli/seeds.ts';
import { commandWithCodes, openCodeScreens } from '../flags.ts';

export const examples = {
  'bulls practice': t('terminal.practice.example.easy'),
  'bulls practice --level hard --rules pegs': t('terminal.practice.example.hard'),
  'bulls practice --replay': t('terminal.practice.example.replay'),
};

const OPTIONS = { rules: PUZZLE_OPTIONS.rules!, level: PUZZLE_OPTIONS.level };

export const command = commandWithCodes(OPTIONS)
  .option('--replay', t('terminal.practice.replay-flag'))
  .option(...SEED)
  .option(...PLAIN)
  .action(async ({ plain, replay, ...choices }: CommonFlags & { replay?: boolean }) => {
    const wish = wishOf(choices, unwrap(puzzleGame.parseConfig(pickOptions(OPTIONS, choices))));
    if (!wantsScreens({ plain })) {
      const { playPuzzleLines, replaySlipLines } = await import('../practice/lines.ts');
      return replay ? replaySlipLines() : playPuzzleLines(wish);
    }
    await openCodeScreens(async () =>
      replay
        ? (await import('../practice/SlipScreen.tsx')).openSlip()
        : (await import('../practice/PuzzleScreen.tsx')).returnToPuzzle(wish),
    );
  });
