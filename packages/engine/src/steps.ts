/** Long work that yields every few milliseconds, so that a caller can show progress or stop it. */
export type Steps<Value> = Generator<number, Value>;

/** Does all the steps in one go. */
export function finish<Value>(steps: Steps<Value>): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
