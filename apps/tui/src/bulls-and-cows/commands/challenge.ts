import { parseHiddenSecret } from '@parlour/client/internal/bulls-and-cows';
import { fail, unwrap, type Result } from '@parlour/engine';
import {
  CHALLENGE_OPTIONS,
  parseBullsConfig,
  parseSecret,
  type Code,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { pickOptions } from '@parlour/engine/internal/shared';
import { commandWith, JSON_OUTPUT, PLAIN, type CommonFlags } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { Prompter } from '../../cli/prompter.ts';
import { formatChallenge, makeChallenge } from '../challenge/invitation.ts';

export const examples = {
  'bulls challenge': 'Type a secret unseen, and get a command and a link',
  'bulls challenge 6613 --rules pegs --hard': 'Set this secret, in hard mode',
};

export const command = commandWith(CHALLENGE_OPTIONS)
  .argument('[secret]', 'asked for, unseen, if it is left out')
  .option(...PLAIN)
  .option(...JSON_OUTPUT)
  .action(async (text: string | undefined, flags: CommonFlags) => {
    const config = unwrap(parseBullsConfig(pickOptions(CHALLENGE_OPTIONS, flags)));
    const secret = unwrap(text === undefined ? await askSecret(config) : parseSecret(config, text));
    const challenge = await makeChallenge(config, secret);
    if (flags.json) printJson(challenge);
    else print(formatChallenge(challenge));
  });

async function askSecret(rules: Rules): Promise<Result<Code>> {
  const prompter = new Prompter(process.stderr);
  try {
    for (;;) {
      const text = await prompter.ask('Your secret (hidden): ', rules.length, true);
      if (text === undefined) return fail('no-secret', 'No secret was given.');
      const secret = parseHiddenSecret(rules, text);
      if (secret.ok || !process.stdin.isTTY) return secret;
      prompter.refuse(secret.problem.message);
    }
  } finally {
    await prompter.close();
  }
}
