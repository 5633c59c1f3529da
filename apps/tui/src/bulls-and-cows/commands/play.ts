import { ProblemError, unwrap } from '@parlour/engine';
import {
  checkListable,
  parseBullsConfig,
  ROUND_OPTIONS,
} from '@parlour/engine/internal/bulls-and-cows';
import { pickOptions, printable } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { version } from '../../../../../package.json';
import { commandWith, PLAIN, SEED, type CommonFlags } from '../../cli/flags.ts';
import { openScreens, wantsScreens } from '../../cli/output.ts';
import { wishOf } from '../../cli/seeds.ts';
import { COACH } from '../flags.ts';

interface Flags extends CommonFlags {
  readonly coach?: boolean;
  readonly author?: string;
  readonly id?: string;
}

export const examples = {
  bulls: t('terminal.bulls.example.play'),
  'bulls --coach': t('terminal.bulls.example.coach'),
  'bulls --hard --devious': t('terminal.bulls.example.devious'),
  'bulls --rules pegs': t('terminal.bulls.example.pegs'),
  'bulls --length 5 --symbols 10': t('terminal.bulls.example.custom'),
  'bulls --seed friday': t('terminal.bulls.example.seed'),
};

export const command = commandWith(ROUND_OPTIONS)
  .option(...COACH)
  .option('--author <name>', t('terminal.bulls.author-flag'))
  .option('--id <id>', t('terminal.bulls.id-flag'))
  .option(...SEED)
  .option(...PLAIN)
  .action(async ({ author = 'Parlour', id = version, plain, coach, ...choices }: Flags) => {
    const config = unwrap(parseBullsConfig(pickOptions(ROUND_OPTIONS, choices)));
    const tooLarge = coach && checkListable(config);
    if (tooLarge) throw new ProblemError(tooLarge.problem);
    const wish = wishOf(choices, config);
    if (wantsScreens({ plain })) {
      return openScreens(async () =>
        (await import('../BullsScreen.tsx')).returnToBulls(wish, coach),
      );
    }
    const { playLines } = await import('../lines/round.ts');
    await playLines(printable(`${author} (${id})`), wish, coach ?? false);
  });
