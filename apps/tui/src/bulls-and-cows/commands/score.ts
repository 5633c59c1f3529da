import { refuseIn } from '@parlour/client/internal/bulls-and-cows';
import { all, unwrap } from '@parlour/engine';
import {
  describeReply,
  parseGuess,
  parseRules,
  parseSecret,
  score,
} from '@parlour/engine/internal/bulls-and-cows';
import { errorOf } from '@parlour/engine/internal/shared';
import { phrase, say } from '@parlour/messages';
import { JSON_OUTPUT, type CommonFlags } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { openTalk } from '../colours/talk.ts';
import { commandWithCodes } from '../flags.ts';

export const examples = {
  'bulls score 4286 1234': say(describeReply({ bulls: 1, cows: 1 })),
  'bulls score 1122 1213 --rules pegs': say(describeReply({ bulls: 1, cows: 2 })),
};

export const command = commandWithCodes()
  .argument('<secret>')
  .argument('<guess...>')
  .option(...JSON_OUTPUT)
  .action(async (secret: string, guess: string[], flags: CommonFlags) => {
    const rules = unwrap(parseRules(flags));
    const talk = await openTalk(rules);
    // A code in colours' names may take several arguments.
    const [first = '', second = '', ...extra] = talk.readArguments([secret, ...guess]);
    if (extra.length > 0) throw errorOf('too-many', phrase('terminal.bulls.two-codes'));
    const codes = all([parseSecret(rules, first), parseGuess(rules, second)] as const);
    const reply = score(...unwrap(refuseIn(talk.colours, codes)));
    if (flags.json) printJson(reply);
    else print(say(describeReply(reply)));
  });
