import { counted } from '../words.ts';
import type { BullsStatus } from './game.ts';

/** The yes-or-no settings of a round or a duel, each with what it means when it is on and off. */
export const SWITCHES = {
  repeats: {
    label: 'Repeats',
    on: 'A digit may appear more than once',
    off: 'Each digit is different',
  },
  hard: { label: 'Hard mode', on: 'Every guess must fit the clues', off: 'Guess any code' },
  devious: {
    label: 'Devious',
    on: 'The computer picks no secret, keeps the hardest alive, and never lies',
    off: 'The secret is fixed from the start',
  },
  paper: {
    label: 'On paper',
    on: 'Tell the game nothing, and score by hand',
    off: 'Type your secret, and guesses at it are scored for you',
  },
  second: {
    label: 'Go second',
    on: 'Your opponent makes the first guess. A rematch swaps this',
    off: 'You make the first guess. A rematch swaps this',
  },
} as const;

/** How a round stands after so many guesses: "won in 5 guesses". */
export function describeOutcome(status: BullsStatus, guesses: number): string {
  const outcome = { playing: 'unfinished after', won: 'won in', 'given-up': 'gave up after' }[
    status
  ];
  return `${outcome} ${counted(guesses, 'guess', 'guesses')}`;
}

/** A number of guesses to two places: "0.25". One that is tiny but real shows as "<0.01". */
export function formatGuesses(guesses: number): string {
  return guesses > 0 && guesses < 0.005 ? '<0.01' : guesses.toFixed(2);
}
