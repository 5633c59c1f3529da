import type { BullsView } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';

/** "3 guesses left", while a round with a limit is being played. */
export function describeGuessesLeft({ guesses, clues, status }: BullsView): string | undefined {
  if (guesses === undefined || status !== 'playing') return undefined;
  return t('screen.bulls.guesses-left', { guesses: guesses - clues.length });
}
