import type { Problem } from '@parlour/engine';

const named = new WeakSet<Problem>();

/** Notes that a notice tells of this refusal, so that a screen need not tell it again. */
export function markAsNamed(problem: Problem): Problem {
  named.add(problem);
  return problem;
}

export function isNamed(problem: Problem): boolean {
  return named.has(problem);
}
