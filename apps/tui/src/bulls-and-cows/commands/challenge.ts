import { fail, unwrap, type Result } from '@parlour/engine';
import {
  CHALLENGE_OPTIONS,
  parseBullsConfig,
  type Code,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { pickOptions } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
import { JSON_OUTPUT, PLAIN, type CommonFlags } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { Prompter } from '../../cli/prompter.ts';
import { formatChallenge, makeChallenge } from '../challenge/invitation.ts';
import { openTalk, type Talk } from '../colours/talk.ts';
import { commandWithCodes } from '../flags.ts';

export const examples = {
  'bulls challenge': t('terminal.challenge.example.unseen'),
  'bulls challenge 6613 --rules pegs --hard': t('terminal.challenge.example.given'),
};

export const command = commandWithCodes(CHALLENGE_OPTIONS)
  .argument('[secret]', t('terminal.challenge.secret-argument'))
  .option(...PLAIN)
  .option(...JSON_OUTPUT)
  .action(async (text: string | undefined, flags: CommonFlags) => {
    const config = unwrap(parseBullsConfig(pickOptions(CHALLENGE_OPTIONS, flags)));
    const talk = await openTalk(config);
    const secret = unwrap(
      text === undefined ? await askSecret(config, talk) : talk.parseCode(text, 'secret'),
    );
    const challenge = await makeChallenge(config, secret);
    if (flags.json) printJson(challenge);
    else print(formatChallenge(challenge));
  });

async function askSecret(rules: Rules, talk: Talk): Promise<Result<Code>> {
  const prompter = new Prompter(process.stderr);
  try {
    for (;;) {
      const text = await prompter.ask(`${t('terminal.challenge.ask')} `, rules.length, true);
      if (text === undefined) return fail('no-secret', phrase('terminal.challenge.no-secret'));
      const secret = talk.parseHidden(text, prompter);
      if (secret.ok || !process.stdin.isTTY) return secret;
      prompter.refuse(say(secret.problem));
    }
  } finally {
    await prompter.close();
  }
}
