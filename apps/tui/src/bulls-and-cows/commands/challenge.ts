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
import { phrase, say, t } from '@parlour/messages';
import { commandWith, JSON_OUTPUT, PLAIN, type CommonFlags } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { Prompter } from '../../cli/prompter.ts';
import { formatChallenge, makeChallenge } from '../challenge/invitation.ts';

export const examples = {
  'bulls challenge': t('terminal.challenge.example.unseen'),
  'bulls challenge 6613 --rules pegs --hard': t('terminal.challenge.example.given'),
};

export const command = commandWith(CHALLENGE_OPTIONS)
  .argument('[secret]', t('terminal.challenge.secret-argument'))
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
      const text = await prompter.ask(`${t('terminal.challenge.ask')} `, rules.length, true);
      if (text === undefined) return fail('no-secret', phrase('terminal.challenge.no-secret'));
      const secret = parseHiddenSecret(rules, text);
      if (secret.ok || !process.stdin.isTTY) return secret;
      prompter.refuse(say(secret.problem));
    }
  } finally {
    await prompter.close();
  }
}
