import { decimal, phrase, type Phrase, type Words } from '@parlour/messages';
import type { BullsStatus } from './game.ts';

/** How a round stands after so many guesses: "won in 5 guesses". */
export function describeOutcome(status: BullsStatus, guesses: number): Phrase {
  return phrase('bulls.outcome', { status, guesses });
}

/** A number of guesses to two places: "0.25". One that is tiny but real shows as "<0.01". */
export function formatGuesses(guesses: number): Words {
  if (guesses > 0 && guesses < 0.005)
    return phrase('bulls.less-than', { number: decimal(0.01, 2) });
  return decimal(guesses, 2);
}
