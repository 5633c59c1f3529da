import { fieldsOf, parseWholeNumber } from '../../input.ts';
import { ok, type Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import { oddsInvitation, parseQuestion, type OddsQuestion } from './question.ts';
import { USUAL_SECONDS_PER_CALL } from './words.ts';

/** A question, with the pace at which its game is called. */
export interface Plan extends OddsQuestion {
  readonly seconds: number;
}

/** What the odds open on: a small hall playing for a line. */
export const USUAL_PLAN: Plan = {
  format: 'us75',
  pattern: 'line',
  tickets: 120,
  balls: 15,
  seconds: USUAL_SECONDS_PER_CALL,
};

const MOST_SECONDS = 60;

/** Reads the seconds that a call takes. */
export function parsePace(input: unknown = USUAL_SECONDS_PER_CALL): Result<number> {
  return parseWholeNumber(input, 'The seconds a call', 1, MOST_SECONDS);
}

/** Reads the options of `parseQuestion` with `{ seconds }`. */
export function parsePlan(input: unknown): Result<Plan> {
  const question = parseQuestion(input);
  if (!question.ok) return question;
  const seconds = parsePace(fieldsOf(input).seconds);
  return seconds.ok ? ok({ ...question.value, seconds: seconds.value }) : seconds;
}

/** The link or command that asks this question at this pace. */
export function planInvitation(plan: Plan): Invitation {
  const { path, options } = oddsInvitation(plan);
  const pace = plan.seconds !== USUAL_SECONDS_PER_CALL && { seconds: String(plan.seconds) };
  return { path, options: { ...options, ...pace } };
}
