import { refuseIn } from '@parlour/client/internal/bulls-and-cows';
import { unwrap } from '@parlour/engine';
import { parseRules } from '@parlour/engine/internal/bulls-and-cows';
import { errorOf } from '@parlour/engine/internal/shared';
import { Coach, parseTranscript } from '@parlour/engine/internal/solver';
import { phrase, t } from '@parlour/messages';
import { JSON_OUTPUT, PLAIN, type CommonFlags } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { openTalk } from '../colours/talk.ts';
import { commandWithCodes } from '../flags.ts';
import { formatReview, reviewIn, tellReview } from '../review/table.ts';

export const examples = {
  'bulls review 2381 1234 5678 2813 2381': t('terminal.review.example.plain'),
  'bulls review 2381 1234 2345 --hard': t('terminal.review.example.hard'),
};

export const command = commandWithCodes()
  .argument('<secret>')
  .argument('<guesses...>')
  .option('--hard', t('terminal.review.hard-flag'))
  .option(...PLAIN)
  .option(...JSON_OUTPUT)
  .action(async (secret: string, guesses: string[], flags: CommonFlags & { hard?: boolean }) => {
    const { hard = false, json, plain } = flags;
    const rules = unwrap(parseRules(flags));
    const talk = await openTalk(rules);
    const [first = '', ...others] = talk.readArguments([secret, ...guesses]);
    if (others.length === 0) throw errorOf('too-few', phrase('terminal.bulls.two-codes'));
    const clues = unwrap(refuseIn(talk.colours, parseTranscript(rules, hard, first, others)));
    const review = unwrap(new Coach().review({ rules, hard, clues }));
    if (json) printJson(review);
    else print((plain ? tellReview : formatReview)(reviewIn(talk.colours, review)));
  });
