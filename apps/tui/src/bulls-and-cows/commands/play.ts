import { ProblemError, unwrap } from '@parlour/engine';
import {
  checkListable,
  parseBullsConfig,
  parseRules,
  ROUND_OPTIONS,
} from '@parlour/engine/internal/bulls-and-cows';
import { pickOptions, printable } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { version } from '../../../../../package.json';
import { PLAIN, SEED, type CommonFlags } from '../../cli/flags.ts';
import { wantsScreens } from '../../cli/output.ts';
import { wishOf } from '../../cli/seeds.ts';
import { COACH, commandWithCodes, openCodeScreens } from '../flags.ts';

export interface PlayFlags extends CommonFlags {
  readonly rules?: string;
  readonly secret?: string;
  readonly coach?: boolean;
  readonly author?: string;
  readonly id?: string;
}

export const examples = {
  bulls: t('terminal.bulls.example.play'),
  'bulls --coach': t('terminal.bulls.example.coach'),
  'bulls --hard --devious': t('terminal.bulls.example.devious'),
  'bulls --rules pegs': t('terminal.bulls.example.pegs'),
  'bulls --colours RGBYKW': t('terminal.colours.example.box'),
  'bulls --length 5 --symbols 10': t('terminal.bulls.example.custom'),
  'bulls --seed friday': t('terminal.bulls.example.seed'),
};

export const command = commandWithCodes(ROUND_OPTIONS)
  .option(...COACH)
  .option('--author <name>', t('terminal.bulls.author-flag'))
  .option('--id <id>', t('terminal.bulls.id-flag'))
  .option(...SEED)
  .option(...PLAIN)
  .action(play);

export async function play(flags: PlayFlags): Promise<void> {
  const { author = 'Parlour', id = version, plain, coach, ...choices } = flags;
  if (choices.secret !== undefined && /\p{L}/u.test(choices.secret)) {
    const { openTalk } = await import('../colours/talk.ts');
    const talk = await openTalk(unwrap(parseRules(flags)));
    choices.secret = unwrap(talk.parseCode(choices.secret, 'secret'));
  }
  const config = unwrap(parseBullsConfig(pickOptions(ROUND_OPTIONS, choices)));
  const tooLarge = coach && checkListable(config);
  if (tooLarge) throw new ProblemError(tooLarge.problem);
  const wish = wishOf(choices, config);
  if (wantsScreens({ plain })) {
    return openCodeScreens(async () =>
      (await import('../BullsScreen.tsx')).returnToBulls(wish, coach),
    );
  }
  const { playLines } = await import('../lines/round.ts');
  await playLines(printable(`${author} (${id})`), wish, coach ?? false);
}
