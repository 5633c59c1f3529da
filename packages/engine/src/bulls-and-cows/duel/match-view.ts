import type { Seat } from '../../game.ts';
import { counted } from '../../words.ts';
import { remarkOnRepeat } from '../clash.ts';
import { winsOf, type MatchState } from './match-state.ts';
import { otherSeat, type Turn } from './state.ts';
import { viewDuel, type DuelView } from './view.ts';

/** A match as one viewer sees it. A player sees their own secret, and `turn` is theirs if it can be. */
export interface MatchView extends DuelView {
  /** Which duel is being played, from 1. */
  readonly duel: number;
  readonly hasOpponent: boolean;
  /** By seat, the duels won so far. */
  readonly wins: readonly number[];
  /** Who has asked for a rematch. */
  readonly asked?: Seat;
  /** Whether someone has left, which ends the match. */
  readonly closed: boolean;
}

export function viewMatch(state: MatchState, viewer: Seat | 'audience'): MatchView {
  const { names, duel, earlierWins, asked, left } = state;
  const { rules, opponent, paper, sides: shared, turn: due } = viewDuel(duel, 'audience');
  const own = viewer === 'audience' ? undefined : duel.sides[viewer];
  const turn: Turn =
    due.to === 'secret' && own && !own.secret ? { to: 'secret', seat: viewer as Seat } : due;
  const sides = shared.map((side, seat) => ({
    ...side,
    name: names[seat] ?? 'Opponent',
    ...(seat === viewer && own?.secret && { secret: own.secret }),
  }));
  const remark = own && turn.to === 'guess' ? remarkOnRepeat(own.clues) : undefined;
  return {
    rules,
    opponent,
    paper,
    sides,
    turn,
    message: describe(state, turn, viewer),
    duel: earlierWins[0]! + earlierWins[1]! + 1,
    hasOpponent: names.length === 2,
    wins: winsOf(state),
    closed: left !== undefined,
    ...(remark && { remark }),
    ...(asked !== undefined && { asked }),
  };
}

function describe(
  { names, duel, asked, left }: MatchState,
  { to, seat }: Turn,
  viewer: Seat | 'audience',
): string {
  const nameOf = (who: Seat): string => (who === viewer ? 'You' : names[who]!);
  if (left !== undefined) return `${nameOf(left)} left the match.`;
  if (to !== 'over') {
    if (seat === viewer) return to === 'secret' ? 'Choose your secret.' : 'Make a guess.';
    if (names.length < 2) return 'Waiting for someone to join.';
    return `Waiting for ${names[seat]} to ${to === 'secret' ? 'choose a secret' : 'guess'}.`;
  }
  const guesses = counted(duel.sides[seat]!.clues.length, 'guess', 'guesses');
  const ending =
    duel.gaveUp === undefined
      ? `${nameOf(seat)} won in ${guesses}.`
      : `${nameOf(otherSeat(seat))} gave up.`;
  return asked === undefined ? ending : `${ending} ${nameOf(asked)} asked for a rematch.`;
}
