import {
  formatGuesses,
  nextHint,
  type BullsView,
  type CoachStep,
} from '@parlour/engine/internal/bulls-and-cows';
import type { Hint } from '@parlour/engine/internal/solver';
import { phrase, t, type Words } from '@parlour/messages';
import { sayIn, writeCode } from './colour-words.ts';
import type { Colours } from './colours.ts';

/** What the coach says. A line is missing until the player has asked for that much. */
export interface CoachLines {
  readonly count: string;
  readonly deduction?: string;
  readonly bestGuess?: string;
}

export function coachLines(
  step: CoachStep,
  { hint, findings }: { readonly hint: Hint; readonly findings: readonly Words[] },
  colours?: Colours,
): CoachLines {
  const deduction = sayIn(colours, findings[0] ?? phrase('screen.coach.no-deduction'));
  return {
    count: describeRemaining(hint),
    ...((step === 'deduction' || (step === 'best-guess' && findings.length > 0)) && { deduction }),
    ...(step === 'best-guess' && { bestGuess: describeBest(hint, colours) }),
  };
}

/** "220 secrets remain." */
export function describeRemaining({ remaining, rarer }: Pick<Hint, 'remaining' | 'rarer'>): string {
  if (rarer) return t('screen.coach.remaining-words', { remaining, rarer });
  return t('screen.coach.remaining', { remaining });
}

/** A best guess in a sentence, with what to expect after it. An estimate says that it is one. */
export function describeBest(hint: Hint, colours?: Colours): string {
  const best = writeCode(colours, hint.best);
  const { remaining, expectedGuesses, exact, canWin, isLast } = hint;
  if (remaining === 1 && hint.rarer) return t('screen.coach.likely-word', { best });
  if (remaining === 1) return t('screen.coach.secret', { secret: best });
  if (isLast) return t('screen.coach.last-guess', { best });
  const guesses = formatGuesses(expectedGuesses);
  const advice = exact
    ? t('screen.coach.best', { best, guesses })
    : t('screen.coach.estimated', { best, guesses });
  return canWin ? advice : t('screen.coach.cannot-win', { advice });
}

/** What to call the next hint, unless the coach has told all. */
export function nameNextHint(round: BullsView): string | undefined {
  if (round.coach === 'best-guess') return undefined;
  return nextHint(round) === 'deduction'
    ? t('screen.coach.next-hint')
    : t('screen.coach.next-best-guess');
}
