import type { Steps } from '@parlour/engine/steps';

/** Does all the steps of a job, reporting how far each has come. */
export function reportSteps<Value>(steps: Steps<Value>, report: (done: number) => void): Value {
  let step = steps.next();
  for (; !step.done; step = steps.next()) report(step.value);
  return step.value;
}
