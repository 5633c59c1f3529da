import type { Seed } from '@parlour/rng/seed';
import { deriveSeed } from '@parlour/rng/stream';
import type { Seat } from '@parlour/engine';
import {
  OPPONENT,
  otherSeat,
  pickSecret,
  PLAYER,
  SEATS,
  type Code,
  type DuelView,
  type PlayedRound,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';

/** One clue of a duel: whose guess it was, and its place from 0. */
export interface CluePlace {
  readonly guesser: Seat;
  readonly index: number;
}

/** Who is at the keys. Friends pass the device, so it belongs to whoever has the turn. */
export function seatAtKeys({ opponent, turn }: DuelView): Seat {
  return opponent === 'friend' ? turn.seat : PLAYER;
}

/** The secret for a person who would rather not choose one. */
export function pickForSeat(rules: Rules, seed: Seed, seat: Seat): Code {
  return pickSecret(rules, deriveSeed(seed, seat === PLAYER ? 'player' : 'friend'));
}

/** The hand-scored clues: only one side's while those contradict each other, or once it has won. */
export function correctableClues(view: DuelView): CluePlace[] {
  const { sides, paper, opponent, turn, canReopen } = view;
  if (!paper || (turn.to === 'over' && !canReopen)) return [];
  const handScored = opponent === 'friend' ? SEATS : [OPPONENT];
  const guessers = canReopen
    ? [turn.seat]
    : turn.to === 'correct'
      ? [otherSeat(turn.seat)]
      : handScored;
  return guessers.flatMap((guesser) =>
    sides[guesser]!.clues.map((_, index) => ({ guesser, index })),
  );
}

/** One side's guesses as a round of their own, to review. */
export function roundOf({ rules, sides }: DuelView, guesser: Seat): PlayedRound {
  const { secret } = sides[otherSeat(guesser)]!;
  return { rules, hard: false, clues: sides[guesser]!.clues, secret };
}
