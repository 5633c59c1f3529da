import type { Code } from './code.ts';
import { zeroNote, type Rules } from './rules.ts';
import { describeReply, sameReply, score, type Clue } from './score.ts';

/** Why a code cannot be the secret. */
export interface Clash {
  /** The first clue, from 1, that it contradicts. None if it only holds a digit that no secret does. */
  readonly clue?: number;
  readonly message: string;
}

export function findClash(rules: Rules, clues: readonly Clue[], guess: Code): Clash | undefined {
  const index = clues.findIndex((clue) => !sameReply(score(guess, clue.guess), clue));
  const clue = clues[index];
  if (clue) {
    if (clue.guess === guess)
      return { clue: index + 1, message: `You already tried ${guess} as guess ${index + 1}.` };
    const reply = describeReply(score(guess, clue.guess));
    return {
      clue: index + 1,
      message: `${guess} does not fit clue ${index + 1}: ${clue.guess} would have got ${reply}.`,
    };
  }
  const message = guess.includes('0') ? zeroNote(rules) : undefined;
  return message === undefined ? undefined : { message };
}

export function remarkOnRepeat(
  clues: readonly Clue[],
  guesser: string = 'You',
): string | undefined {
  const last = clues.at(-1)?.guess;
  const first = clues.findIndex(({ guess }) => guess === last) + 1;
  return first < clues.length ? `${guesser} already tried ${last} as guess ${first}.` : undefined;
}
