import type { Seat } from '../../game.ts';
import { SEATS, turnOf, type DuelState } from './state.ts';

/** Everything about a match, the secrets of its present duel included. */
export interface MatchState {
  readonly names: readonly string[];
  readonly duel: DuelState;
  /** By seat, the duels won before this one. */
  readonly earlierWins: readonly number[];
  /** Who has asked for a rematch. */
  readonly asked?: Seat | undefined;
  readonly left?: Seat;
}

/** By seat, the duels won so far. */
export function winsOf({ earlierWins, duel }: MatchState): number[] {
  const { to, seat: winner } = turnOf(duel);
  return SEATS.map((seat) => earlierWins[seat]! + Number(to === 'over' && seat === winner));
}
