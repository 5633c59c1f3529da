import type { Clue } from './score.ts';

/** How much the coach is telling. Each step includes the ones before, and a guess resets hints. */
export type CoachStep = 'off' | 'count' | 'deduction' | 'best-guess';

interface Coached {
  readonly clues: readonly Clue[];
  readonly coach: CoachStep;
}

/** The step that a hint would bring. Before the first clue there is nothing to deduce. */
export function nextHint({ clues, coach }: Coached): CoachStep {
  return clues.length > 0 && (coach === 'off' || coach === 'count') ? 'deduction' : 'best-guess';
}
