import { unwrap } from '@parlour/engine';
import { parseRules } from '@parlour/engine/internal/bulls-and-cows';
import { Coach, parseTranscript } from '@parlour/engine/internal/solver';
import { t } from '@parlour/messages';
import { JSON_OUTPUT, PLAIN, type CommonFlags } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { commandWithRules } from '../flags.ts';
import { formatReview, tellReview } from '../review/table.ts';

export const examples = {
  'bulls review 2381 1234 5678 2813 2381': t('terminal.review.example.plain'),
  'bulls review 2381 1234 2345 --hard': t('terminal.review.example.hard'),
};

export const command = commandWithRules()
  .argument('<secret>')
  .argument('<guesses...>')
  .option('--hard', t('terminal.review.hard-flag'))
  .option(...PLAIN)
  .option(...JSON_OUTPUT)
  .action((secret: string, guesses: string[], flags: CommonFlags & { hard?: boolean }) => {
    const { hard = false, json, plain } = flags;
    const rules = unwrap(parseRules(flags));
    const clues = unwrap(parseTranscript(rules, hard, secret, guesses));
    const review = unwrap(new Coach().review({ rules, hard, clues }));
    if (json) printJson(review);
    else print(plain ? tellReview(review) : formatReview(review));
  });
