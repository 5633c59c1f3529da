import { ProblemError, unwrap } from '@parlour/engine';
import {
  checkListable,
  parseBullsConfig,
  ROUND_OPTIONS,
} from '@parlour/engine/internal/bulls-and-cows';
import { pickOptions, printable } from '@parlour/engine/internal/shared';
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
  bulls: 'Play, or resume your unfinished game',
  'bulls --coach': 'See how many secrets remain as you play',
  'bulls --hard --devious': 'Fit every clue, against a secret that dodges',
  'bulls --rules pegs': 'Four digits from 1 to 6, repeats allowed',
  'bulls --length 5 --symbols 10': 'Five different digits from 0 to 9',
  'bulls --seed friday': 'Face the same secret as a friend',
};

export const command = commandWith(ROUND_OPTIONS)
  .option(...COACH)
  .option('--author <name>', "the maker's name in line mode's banner")
  .option('--id <id>', "the maker's id in line mode's banner")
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
