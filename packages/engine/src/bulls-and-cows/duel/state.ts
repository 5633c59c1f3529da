import type { Seat } from '../../game.ts';
import { hasCandidate } from '../candidates.ts';
import { OPPONENT, PLAYER } from '../moves.ts';
import type { Notes } from '../notes.ts';
import { isWin, type Clue, type Code } from '../score.ts';
import type { DuelConfig } from './config.ts';

export interface Side {
  /** The secret that this side guards, once chosen, unless it is on paper. */
  readonly secret?: Code | undefined;
  /** This side's guesses at the other's secret. */
  readonly clues: readonly Clue[];
  readonly notes: Notes;
}

/** Everything about a duel, both secrets included. */
export interface DuelState {
  readonly config: DuelConfig;
  /** By seat. */
  readonly sides: readonly Side[];
  /** A guess that has yet to be scored by hand. */
  readonly waiting?: Code | undefined;
  readonly gaveUp?: Seat;
  /** The loser has stood by the reply that ended the duel. */
  readonly conceded?: true;
}

/** What a duel is waiting for, and from which seat. When it is `over`, the seat is the winner's. */
export interface Turn {
  readonly to: 'secret' | 'guess' | 'reply' | 'correct' | 'over';
  readonly seat: Seat;
}

export const SEATS = [PLAYER, OPPONENT];

export function otherSeat(seat: Seat): Seat {
  return 1 - seat;
}

export function isComputer({ opponent }: DuelConfig, seat: Seat): boolean {
  return seat === OPPONENT && opponent !== 'friend';
}

/** Whether this seat keeps its secret on paper. */
export function scoresByHand(config: DuelConfig, seat: Seat): boolean {
  return config.paper === true && !isComputer(config, seat);
}

/** Whose turn it is, and to do what. It follows from the clues, so a correction can change it. */
export function turnOf(state: DuelState): Turn {
  const { config, sides, waiting, gaveUp } = state;
  if (gaveUp !== undefined) return { to: 'over', seat: otherSeat(gaveUp) };
  for (const seat of SEATS) {
    if (!scoresByHand(config, seat)) {
      if (sides[seat]!.secret === undefined) return { to: 'secret', seat };
    } else if (!hasCandidate(config, sides[otherSeat(seat)]!.clues)) {
      return { to: 'correct', seat };
    }
  }
  const win = firstWin(state);
  if (win) return { to: 'over', seat: win.seat };
  const starter = starterOf(config);
  const guesses = sides[PLAYER]!.clues.length + sides[OPPONENT]!.clues.length;
  const guesser = guesses % 2 === 0 ? starter : otherSeat(starter);
  return waiting ? { to: 'reply', seat: otherSeat(guesser) } : { to: 'guess', seat: guesser };
}

/** Whether the duel ended on a reply scored by hand, which may yet prove to be a slip. */
export function canReopen(state: DuelState): boolean {
  if (!state.config.paper || state.gaveUp !== undefined || state.conceded) return false;
  const { to, seat } = turnOf(state);
  return to === 'over' && scoresByHand(state.config, otherSeat(seat));
}

/** A side's clues up to the duel's winning guess, which a correction can make an earlier one. */
export function cluesToWin(state: DuelState, seat: Seat): readonly Clue[] {
  const { clues } = state.sides[seat]!;
  const win = firstWin(state);
  if (!win) return clues;
  const isSpared = seat !== win.seat && win.seat === starterOf(state.config);
  return clues.slice(0, isSpared ? win.index : win.index + 1);
}

function firstWin({ config, sides }: DuelState): { seat: Seat; index: number } | undefined {
  const starter = starterOf(config);
  return [starter, otherSeat(starter)]
    .map((seat) => ({ seat, index: sides[seat]!.clues.findIndex(isWin) }))
    .filter(({ index }) => index >= 0)
    .sort((one, other) => one.index - other.index)[0];
}

function starterOf({ second }: DuelConfig): Seat {
  return second ? OPPONENT : PLAYER;
}
