import { parseTypedReply } from '@parlour/client/internal/bulls-and-cows';
import type { Result } from '@parlour/engine';
import { type Reply, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import { phrase } from '@parlour/messages';
import { Prompter } from '../../cli/prompter.ts';
import { stopCoach } from '../coach/remote.ts';

export const RESIGN = 'resign';
export const REPLY_PROMPT = phrase('terminal.bulls.lines.ask-reply');

/** Runs line mode, then closes stdin and the coach's thread so that the program can end. */
export async function withPrompter(play: (prompter: Prompter) => Promise<void>): Promise<void> {
  const prompter = new Prompter();
  try {
    await play(prompter);
  } finally {
    await Promise.all([prompter.close(), stopCoach()]);
  }
}

/** The reply that begins with `word`: `1/2`, `12`, or a half such as `1S` and the word after it. */
export function finishReply(rules: Rules, word: string, prompter: Prompter): Result<Reply> {
  const text = /^\+?\d[,abs]?$/i.test(word) ? [word, ...prompter.more(1)].join(' ') : word;
  return parseTypedReply(rules, text);
}
