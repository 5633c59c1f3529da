import type { Result } from '@parlour/engine';
import { say } from '@parlour/messages';
import { useReducer } from 'react';

interface Refusal {
  readonly message?: string | undefined;
  readonly moment?: object | undefined;
}

/**
 * Why the last press was refused, for as long as `moment` stays the same object. Given a game's
 * snapshot, "It is not your turn" goes when the turn comes. Reporting a success or nothing clears it.
 */
export function useRefusal(
  moment: object | undefined,
): [message: string | undefined, report: (outcome?: Result<unknown>) => void] {
  // A reducer runs while drawing, so a refusal that arrives with a change belongs to the new moment.
  const [refusal, report] = useReducer(
    (_: Refusal, outcome: Result<unknown> | undefined): Refusal =>
      outcome && !outcome.ok ? { message: say(outcome.problem), moment } : {},
    {},
  );
  return [refusal.moment === moment ? refusal.message : undefined, (outcome) => report(outcome)];
}
