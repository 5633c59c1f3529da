import type { BullsView } from '@parlour/engine/internal/bulls-and-cows';
import { counted } from '@parlour/engine/internal/shared';

/** "3 guesses left", while a round with a limit is being played. */
export function describeGuessesLeft({ guesses, clues, status }: BullsView): string | undefined {
  if (guesses === undefined || status !== 'playing') return undefined;
  return `${counted(guesses - clues.length, 'guess', 'guesses')} left`;
}
