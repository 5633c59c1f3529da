import { unwrap } from '@parlour/engine';
import {
  describeReply,
  parseGuess,
  parseRules,
  parseSecret,
  score,
} from '@parlour/engine/internal/bulls-and-cows';
import { say } from '@parlour/messages';
import { JSON_OUTPUT, type CommonFlags } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { commandWithRules } from '../flags.ts';

export const examples = {
  'bulls score 4286 1234': say(describeReply({ bulls: 1, cows: 1 })),
  'bulls score 1122 1213 --rules pegs': say(describeReply({ bulls: 1, cows: 2 })),
};

export const command = commandWithRules()
  .argument('<secret>')
  .argument('<guess>')
  .option(...JSON_OUTPUT)
  .action((secret: string, guess: string, flags: CommonFlags) => {
    const rules = unwrap(parseRules(flags));
    const reply = score(unwrap(parseSecret(rules, secret)), unwrap(parseGuess(rules, guess)));
    if (flags.json) printJson(reply);
    else print(say(describeReply(reply)));
  });
