import { bullsGame } from '@parlour/engine/bulls-and-cows/game';
import { unwrap } from '@parlour/engine/result';
import { printable } from '@parlour/engine/words';
import { version } from '../../../../../package.json';
import { PLAIN, SEED, type CommonFlags } from '../../cli/flags.ts';
import { openScreens, wantsScreens } from '../../cli/output.ts';
import { commandWithRules, type RuleFlags } from '../flags.ts';
import { playLines } from '../line-mode.ts';

interface Flags extends RuleFlags, CommonFlags {
  readonly secret?: string;
  readonly author?: string;
  readonly id?: string;
}

/** The examples that open the help. */
export const examples = {
  bulls: 'Play, or resume your unfinished game',
  'bulls --rules pegs': 'Four digits from 1 to 6, repeats allowed',
  'bulls --length 5 --symbols 10': 'Five different digits from 0 to 9',
  'bulls --seed friday': 'Face the same secret as a friend',
};

/** `parlour bulls`: the game, on a screen or in line mode. */
export const command = commandWithRules()
  .option('--secret <code>', "fix the first round's secret")
  .option('--author <name>', "the maker's name in line mode's banner")
  .option('--id <id>', "the maker's id in line mode's banner")
  .option(...SEED)
  .option(...PLAIN)
  .action(async ({ author = 'Parlour', id = version, plain, ...choices }: Flags) => {
    const config = unwrap(bullsGame.parseConfig(choices));
    const { seed } = choices;
    if (!wantsScreens({ plain })) return playLines(printable(`${author} (${id})`), config, seed);
    // A player who asks for nothing in particular gets their unfinished game, whatever its rules.
    const wish = Object.keys(choices).length > 0 ? { config, seed } : {};
    await openScreens(async () => (await import('../BullsScreen.tsx')).openBulls(wish));
  });
