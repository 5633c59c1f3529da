import type { Seat } from '../../game.ts';
import { hasCandidate } from '../candidates.ts';
import type { Code } from '../code.ts';
import { OPPONENT, PLAYER } from '../moves.ts';
import type { Notes } from '../notes.ts';
import { isWin, type Clue } from '../score.ts';
import type { DuelConfig } from './config.ts';

/** One duellist. */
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
}

/** What a duel is waiting for, and from which seat. When it is `over`, the seat is the winner's. */
export interface Turn {
  readonly to: 'secret' | 'guess' | 'reply' | 'correct' | 'over';
  readonly seat: Seat;
}

/** Both seats. */
export const SEATS = [PLAYER, OPPONENT];

/** The seat across the table. */
export function otherSeat(seat: Seat): Seat {
  return 1 - seat;
}

/** Whether the computer sits here. */
export function isComputer({ opponent }: DuelConfig, seat: Seat): boolean {
  return seat === OPPONENT && opponent !== 'friend';
}

/** Whether this seat keeps its secret on paper. */
export function scoresByHand(config: DuelConfig, seat: Seat): boolean {
  return config.paper === true && !isComputer(config, seat);
}

/** Whose turn it is, and to do what. It follows from the clues, so a correction can change it. */
export function turnOf({ config, sides, waiting, gaveUp }: DuelState): Turn {
  if (gaveUp !== undefined) return { to: 'over', seat: otherSeat(gaveUp) };
  for (const seat of SEATS) {
    if (!scoresByHand(config, seat)) {
      if (sides[seat]!.secret === undefined) return { to: 'secret', seat };
    } else if (!hasCandidate(config, sides[otherSeat(seat)]!.clues)) {
      return { to: 'correct', seat };
    }
  }
  const winner = SEATS.find((seat) => sides[seat]!.clues.some(isWin));
  if (winner !== undefined) return { to: 'over', seat: winner };
  const starter = config.second ? OPPONENT : PLAYER;
  const guesses = sides[PLAYER]!.clues.length + sides[OPPONENT]!.clues.length;
  const guesser = guesses % 2 === 0 ? starter : otherSeat(starter);
  return waiting ? { to: 'reply', seat: otherSeat(guesser) } : { to: 'guess', seat: guesser };
}
