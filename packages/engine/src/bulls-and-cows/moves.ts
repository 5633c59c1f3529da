import type { Seat } from '../game.ts';
import { formatReply, type Clue, type Code, type Reply } from './score.ts';

/** The seat of the person at the keyboard. */
export const PLAYER: Seat = 0;

/** The seat of the computer, or of the second person in a duel. */
export const OPPONENT: Seat = 1;

export const GIVE_UP = 'give up';

export const HINT = 'hint';

export function coachMove(on: boolean): string {
  return `coach ${on ? 'on' : 'off'}`;
}

export function guessMove(guess: string): string {
  return `guess ${guess}`;
}

/** The move that answers a waiting guess, for a side whose secret the game does not hold. */
export function replyMove(reply: Reply | string): string {
  return `reply ${typeof reply === 'string' ? reply : formatReply(reply)}`;
}

export function secretMove(secret: Code): string {
  return `secret ${secret}`;
}

/** The move that changes the hand-scored reply of a clue, counted from 1. */
export function correctMove(clue: number, reply: Reply | string): string {
  return `correct ${clue} ${typeof reply === 'string' ? reply : formatReply(reply)}`;
}

/** How much the coach is telling. Each step includes the ones before, and a guess resets hints. */
export type CoachStep = 'off' | 'count' | 'deduction' | 'best-guess';

/** The step that a hint would bring. Before the first clue there is nothing to deduce. */
export function nextHint({
  clues,
  coach,
}: {
  clues: readonly Clue[];
  coach: CoachStep;
}): CoachStep {
  return clues.length > 0 && (coach === 'off' || coach === 'count') ? 'deduction' : 'best-guess';
}
