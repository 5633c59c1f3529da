import { unwrap } from '@parlour/engine';
import {
  describeReply,
  parseGuess,
  parseRules,
  parseSecret,
  score,
} from '@parlour/engine/internal/bulls-and-cows';
import { JSON_OUTPUT, type CommonFlags } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { commandWithRules } from '../flags.ts';

export const examples = {
  'bulls score 4286 1234': '1 bull, 1 cow',
  'bulls score 1122 1213 --rules pegs': '1 bull, 2 cows',
};

export const command = commandWithRules()
  .argument('<secret>')
  .argument('<guess>')
  .option(...JSON_OUTPUT)
  .action((secret: string, guess: string, flags: CommonFlags) => {
    const rules = unwrap(parseRules(flags));
    const reply = score(unwrap(parseSecret(rules, secret)), unwrap(parseGuess(rules, guess)));
    if (flags.json) printJson(reply);
    else print(describeReply(reply));
  });
