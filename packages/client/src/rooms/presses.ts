import type { NightView } from '@parlour/engine/internal/night';
import { quoted } from '@parlour/engine/internal/shared';
import { list, phrase, type Phrase, type Words } from '@parlour/messages';

/** The moves whose name is the same whatever follows the verb, which may be a secret. */
const WHOLE: Readonly<Record<string, Phrase>> = {
  call: phrase('screen.room.press.next-ball'),
  claim: phrase('screen.room.press.claim'),
  marked: phrase('screen.room.press.claim'),
  reveal: phrase('screen.room.press.reveal'),
  give: phrase('screen.room.press.give-up'),
  secret: phrase('screen.room.press.secret'),
  'cards-each': phrase('screen.room.press.cards-each'),
  'last-ball': phrase('screen.room.press.last-ball'),
};

/** A seller must learn which of many sales is meant. */
const SALE = /^(?:sell|unsell|extra|take) ([^:]{1,40})(?::|$)/;

/** What a person would call a move, without giving away a secret. A deck in `view` names its balls. */
export function nameOfPress(move: string, view?: object): Words {
  const { deck }: Pick<NightView, 'deck'> = view ?? {};
  const [, before, ball] = /^(call|strike) (\d+)$/.exec(move) ?? [];
  const item = deck?.items[Number(ball) - 1];
  if (item) return list([before === 'strike' && nameOfPress(before), quoted(item.face)], ' ');
  if (deck && move === 'call') return phrase('screen.room.press.next-call');
  if (/^call \d/.test(move))
    return phrase('screen.room.press.ball', { ball: move.slice('call '.length) });
  const [verb = ''] = move.split(' ');
  if (Object.hasOwn(WHOLE, verb)) return WHOLE[verb]!;
  const detail = (SALE.exec(move) ?? /^\w+ (\w+)$/.exec(move))?.[1];
  const name = phrase('screen.room.press.verb', { verb });
  return list([name, detail === 'all' ? phrase('screen.room.press.all') : detail], ' ');
}
