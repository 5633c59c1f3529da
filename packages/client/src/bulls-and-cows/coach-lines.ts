import {
  formatGuesses,
  nextHint,
  type BullsView,
  type CoachStep,
} from '@parlour/engine/internal/bulls-and-cows';
import { counted } from '@parlour/engine/internal/shared';
import type { Hint } from '@parlour/engine/internal/solver';

/** What the coach says. A line is missing until the player has asked for that much. */
export interface CoachLines {
  readonly count: string;
  readonly deduction?: string;
  readonly bestGuess?: string;
}

export function coachLines(
  step: CoachStep,
  { hint, deductions }: { readonly hint: Hint; readonly deductions: readonly string[] },
): CoachLines {
  const deduction = deductions[0] ?? 'No single digit or place is settled yet.';
  return {
    count: describeRemaining(hint.remaining),
    ...((step === 'deduction' || (step === 'best-guess' && deductions[0])) && { deduction }),
    ...(step === 'best-guess' && { bestGuess: describeBest(hint) }),
  };
}

/** "220 secrets remain." */
export function describeRemaining(remaining: number): string {
  return `${counted(remaining, 'secret remains', 'secrets remain')}.`;
}

/** A best guess in a sentence, with what to expect after it. An estimate says that it is one. */
export function describeBest(hint: Hint): string {
  const { remaining, best, expectedGuesses, exact, canWin, isLast } = hint;
  if (remaining === 1) return `The secret is ${best}.`;
  if (isLast) return `This is your last guess, so try a secret that fits, such as ${best}.`;
  const guesses = formatGuesses(expectedGuesses);
  const advice = exact
    ? `A best guess is ${best}: ${guesses} guesses to go, on average.`
    : `Try ${best}: an estimated ${guesses} guesses to go.`;
  return canWin ? advice : `${advice} It cannot be the secret, but it tells the most.`;
}

/** What to call the next hint, unless the coach has told all. */
export function nameNextHint(round: BullsView): string | undefined {
  if (round.coach === 'best-guess') return undefined;
  return nextHint(round) === 'deduction' ? 'hint' : 'best guess';
}
