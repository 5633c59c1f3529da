import { unwrap } from '@parlour/engine';
import { parseRules } from '@parlour/engine/internal/bulls-and-cows';
import { Coach, parseTranscript } from '@parlour/engine/internal/solver';
import { JSON_OUTPUT, PLAIN, type CommonFlags } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { commandWithRules } from '../flags.ts';
import { formatReview, tellReview } from '../review/table.ts';

export const examples = {
  'bulls review 2381 1234 5678 2813 2381': 'Grade four guesses at the secret 2381',
  'bulls review 2381 1234 2345 --hard': 'Grade against perfect play in hard mode',
};

export const command = commandWithRules()
  .argument('<secret>')
  .argument('<guesses...>')
  .option('--hard', 'grade against perfect play in hard mode')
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
