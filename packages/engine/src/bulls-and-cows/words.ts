import { counted } from '../words.ts';
import type { BullsStatus } from './game.ts';

/** How a round stands after so many guesses: "won in 5 guesses". */
export function describeOutcome(status: BullsStatus, guesses: number): string {
  const outcome = {
    playing: 'unfinished after',
    won: 'won in',
    lost: 'lost after',
    'given-up': 'gave up after',
  }[status];
  return `${outcome} ${counted(guesses, 'guess', 'guesses')}`;
}

/** A number of guesses to two places: "0.25". One that is tiny but real shows as "<0.01". */
export function formatGuesses(guesses: number): string {
  return guesses > 0 && guesses < 0.005 ? '<0.01' : guesses.toFixed(2);
}
