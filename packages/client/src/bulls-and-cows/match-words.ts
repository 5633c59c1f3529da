import type { Seat } from '@parlour/engine';
import {
  describeMatch,
  namePlayer,
  otherSeat,
  remarkOnMatch,
  SEATS,
  type MatchView,
} from '@parlour/engine/internal/bulls-and-cows';
import { list, say, t, type Words } from '@parlour/messages';
import { sayIn } from './colour-words.ts';
import type { Colours } from './colours.ts';
import type { DuelWords } from './duel-words.ts';

/** Cuts a name to the one short line that a board has for it. */
const LONG_NAME = /^(.{11}).{2,}/su;

/** The words of a duel in a room, for the player in seat `you` or for a watcher. */
export function wordMatch(view: MatchView, you?: Seat, colours?: Colours): DuelWords {
  const short = SEATS.map((seat) =>
    seat === you ? t('duel.you') : say(namePlayer(view, seat)).replace(LONG_NAME, '$1…'),
  );
  // Two boards must never stand under one name.
  const names = short.map((name, seat) =>
    short[0] === short[1] && seat !== you ? `${name} (${seat + 1})` : name,
  );
  const message = sayIn(colours, describeMatch(view, you));
  return {
    names,
    you,
    message,
    news: sayIn(colours, list([remarkOnMatch(view, you), message], ' ')),
  };
}

/** The duels won, from one seat or as a watcher sees them: "You 2, Anna 1", "Bob 2, Anna 1". */
export function describeScore({ wins }: MatchView, names: readonly Words[], you?: Seat): string {
  if (you === undefined) return names.map((name, seat) => `${say(name)} ${wins[seat]}`).join(', ');
  const other = otherSeat(you);
  return t('screen.bulls.duel.score', {
    own: wins[you]!,
    name: names[other]!,
    other: wins[other]!,
  });
}
