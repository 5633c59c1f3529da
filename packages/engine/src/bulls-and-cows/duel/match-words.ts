import { list, phrase, type Words } from '@parlour/messages';
import type { Seat } from '../../game.ts';
import { remarkOnRepeat } from '../clues.ts';
import type { MatchView } from './match.ts';

/** What a match's words are made from. Its English is read only if an older server sent no `names`. */
type Facts = Pick<MatchView, 'names' | 'turn' | 'sides' | 'gaveUp' | 'asked' | 'left'> &
  Partial<Pick<MatchView, 'message'>>;

/** The name that a player gave. A seat that has none, or is still free, goes by a default. */
export function namePlayer(view: Partial<Pick<Facts, 'names' | 'sides'>>, seat: Seat): Words {
  const name = view.names ? view.names[seat] : view.sides?.[seat]?.name;
  if (name === undefined) return phrase('match.opponent');
  return name || phrase('duel.player', { number: seat + 1 });
}

/** What happens next, or how the duel ended. A watcher is no `viewer`. */
export function describeMatch(view: Facts, viewer?: Seat): Words {
  const { names, turn, sides, gaveUp, asked, left } = view;
  if (!names) return view.message!;
  const { to, seat } = turn;
  const subjectOf = (player: Seat): { who: string; name: Words } => ({
    who: player === viewer ? 'you' : 'other',
    name: namePlayer(view, player),
  });
  if (left !== undefined) return phrase('match.left', subjectOf(left));
  if (to !== 'over') {
    if (seat === viewer) return phrase('match.your-turn', { to });
    if (names.length < 2) return phrase('match.waiting-for-opponent');
    return phrase('match.waiting-for-move', { to, name: namePlayer(view, seat) });
  }
  const ending =
    gaveUp === undefined
      ? phrase('match.won', { ...subjectOf(seat), guesses: sides[seat]!.clues.length })
      : phrase('match.gave-up', subjectOf(gaveUp));
  const wish = asked !== undefined && phrase('match.asked-for-rematch', subjectOf(asked));
  return list([ending, wish], ' ');
}

/** A remark on the viewer's own latest guess. */
export function remarkOnMatch({ turn, sides }: Facts, viewer?: Seat): Words | undefined {
  const own = viewer === undefined ? undefined : sides[viewer];
  return own && turn.to === 'guess' ? remarkOnRepeat(own.clues) : undefined;
}
