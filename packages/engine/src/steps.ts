/** Long work that yields every few milliseconds, so that a caller can show progress or stop it. */
export type Steps<Value> = Generator<number, Value>;

/** Does all the steps in one go. `report` hears how far each has come. */
export function finish<Value>(steps: Steps<Value>, report?: (done: number) => void): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    report?.(step.value);
  }
}
