import { OPPONENTS, parseDuelConfig } from '@parlour/engine/bulls-and-cows/duel/config';
import { unwrap } from '@parlour/engine/result';
import { listed } from '@parlour/engine/words';
import { PLAIN, SEED, type CommonFlags } from '../../cli/flags.ts';
import { openScreens, wantsScreens } from '../../cli/output.ts';
import { wishOf } from '../../cli/seeds.ts';
import { commandWithRules, type RuleFlags } from '../flags.ts';

/** The examples that open the help. */
export const examples = {
  'bulls duel': 'Duel the computer, or resume your duel',
  'bulls duel --opponent perfect --paper': 'Face optimal play, and score its guesses yourself',
  'bulls duel --opponent friend': 'Two players on this device',
};

/** `parlour bulls duel`: each side guards a secret, and the first to crack the other's wins. */
export const command = commandWithRules()
  .option('--opponent <name>', `${listed(Object.keys(OPPONENTS), 'or')}; medium by default`)
  .option('--paper', 'keep your secret on paper, and score by hand')
  .option('--second', 'let the opponent guess first')
  .option(...SEED)
  .option(...PLAIN)
  .action(async ({ plain, ...choices }: RuleFlags & CommonFlags) => {
    const config = unwrap(parseDuelConfig(choices));
    if (!wantsScreens({ plain })) {
      return (await import('../duel/lines.ts')).playDuelLines(config, choices.seed);
    }
    const wish = wishOf(choices, config);
    await openScreens(async () => (await import('../duel/DuelScreen.tsx')).openDuel(wish));
  });
