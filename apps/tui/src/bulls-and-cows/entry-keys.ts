import type { CodeEntry, ReplyEntry } from '@parlour/client/internal/bulls-and-cows';
import { fail } from '@parlour/engine';
import type { Binding } from '../screen/keys.tsx';

const NOT_A_COUNT = fail('not-a-reply', 'Type the bulls, then the cows, as digits.');

export function codeKeys(entry: CodeEntry): Binding[] {
  return [
    { keys: ['text'], run: entry.press },
    { keys: ['backspace', 'delete'], run: entry.erase },
  ];
}

/** These go before a screen's own keys, so that the letters of `1S2B` reach the reply. */
export function replyKeys(reply: ReplyEntry, entry: CodeEntry): Binding {
  const press = (key: string): unknown =>
    reply.takes(key) ? reply.press(key) : '=:/,'.includes(key) || entry.report(NOT_A_COUNT);
  return { keys: ['text', ...[...'abcs'].filter(reply.takes)], run: press };
}
