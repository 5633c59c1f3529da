import { inEnglish, phrase, type Phrase } from '@parlour/messages';

/** A player's mistake: a code for programs, and a sentence that says how to fix it. */
export interface Problem {
  readonly code: string;
  /** In English. */
  readonly message: string;
  /** The message's id in the catalogues. It tells apart the causes that share a code. */
  readonly id?: string;
  readonly values?: Phrase['values'];
}

/** The failed side of a {@link Result}. */
export interface Failure {
  readonly ok: false;
  readonly problem: Problem;
}

/** A value, or the reason why there is none. Only a programmer's mistake throws. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Failure;

/** Wraps a value as a success. */
export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

/** Makes a failure. A sentence that is given as text is shown as it is in every language. */
export function fail(code: string, why: string | Phrase | Problem): Failure {
  return { ok: false, problem: problemOf(code, why) };
}

export function problemOf(code: string, why: string | Phrase | Problem): Problem {
  return { code, message: inEnglish(why), ...(typeof why !== 'string' && causeOf(why)) };
}

/** A problem to throw. */
export function errorOf(code: string, why: Phrase | Problem): ProblemError {
  return new ProblemError(problemOf(code, why));
}

function causeOf({ id, values }: Pick<Problem, 'id' | 'values'>): Pick<Problem, 'id' | 'values'> {
  return { ...(id !== undefined && { id }), ...(values && { values }) };
}

/** A {@link Problem} as an exception, for callers that treat it as the end of the job. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  readonly code: string;
  declare readonly id?: string;
  declare readonly values?: Phrase['values'];

  constructor(problem: Problem) {
    super(problem.message);
    this.code = problem.code;
    Object.assign(this, causeOf(problem));
  }
}

/** The value of a success. Throws a {@link ProblemError} on a failure. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new ProblemError(
    result.problem ?? problemOf('bad-argument', phrase('argument.not-a-result')),
  );
}

type Values<Results> = {
  -readonly [Key in keyof Results]: Results[Key] extends Result<infer Value> ? Value : never;
};

/** The values of a list or an object of results, or else its first failure. */
export function all<
  Results extends Readonly<Record<string, Result<unknown>>> | readonly Result<unknown>[],
>(results: Results): Result<Values<Results>> {
  const values: Record<string, unknown> = {};
  for (const [key, result] of Object.entries<Result<unknown>>(results)) {
    if (!result.ok) return result;
    values[key] = result.value;
  }
  return ok((Array.isArray(results) ? Object.values(values) : values) as Values<Results>);
}
