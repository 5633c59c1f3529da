/** A player's mistake: a code for programs, and a sentence that says how to fix it. */
export interface Problem {
  readonly code: string;
  readonly message: string;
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

/** Makes a failure. */
export function fail(code: string, message: string): Failure {
  return { ok: false, problem: { code, message } };
}

/** A {@link Problem} as an exception, for callers that treat it as the end of the job. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  readonly code: string;

  constructor(problem: Problem) {
    super(problem.message);
    this.code = problem.code;
  }
}

/** The value of a success. Throws a {@link ProblemError} on a failure. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  const message = 'What is unwrapped must be a result; if it is a promise, await it first.';
  throw new ProblemError(result.problem ?? { code: 'bad-argument', message });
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
