import { parseReply } from '@parlour/engine/bulls-and-cows/clues';
import { parseReplyDigits } from '@parlour/engine/bulls-and-cows/entry';
import type { Rules } from '@parlour/engine/bulls-and-cows/rules';
import type { Reply } from '@parlour/engine/bulls-and-cows/score';
import type { Result } from '@parlour/engine/result';
import type { Prompter } from '../../cli/prompter.ts';

/** The question that a reply answers. */
export const REPLY_PROMPT = 'Bulls/cows: ';

/** The reply that begins with `word`: `1/2`, `12`, or `1` with a `2` after it on the line. */
export function finishReply(rules: Rules, word: string, prompter: Prompter): Result<Reply> {
  const text = /^\d,?$/.test(word) ? [word, ...prompter.more(1)].join(' ') : word;
  return (/^\d{2,}$/.test(text) ? parseReplyDigits : parseReply)(rules, text);
}
