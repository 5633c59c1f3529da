import { parseTypedReply } from '@parlour/client/internal/bulls-and-cows';
import type { Result } from '@parlour/engine';
import { type Reply, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import type { Prompter } from '../../cli/prompter.ts';

export const REPLY_PROMPT = 'Bulls/cows: ';

/** The reply that begins with `word`: `1/2`, `12`, or a half such as `1S` and the word after it. */
export function finishReply(rules: Rules, word: string, prompter: Prompter): Result<Reply> {
  const text = /^\+?\d[,abs]?$/i.test(word) ? [word, ...prompter.more(1)].join(' ') : word;
  return parseTypedReply(rules, text);
}
