import { useEffect, useState } from 'react';

/** How long the work may hold up keys and drawing. */
const SLICE_MS = 80;

export interface Work<Value> {
  readonly done: number;
  readonly result?: Value;
}

/** Runs work that yields its progress, a slice at a time, while mounted and not stopped. */
export function useWork<Value>(steps: Iterator<number, Value>, isStopped: boolean): Work<Value> {
  const [work, setWork] = useState<Work<Value>>({ done: 0 });
  const isIdle = isStopped || 'result' in work;
  useEffect(() => {
    if (isIdle) return;
    let slice = setImmediate(function advance() {
      const deadline = performance.now() + SLICE_MS;
      let step = steps.next();
      while (!step.done && performance.now() < deadline) step = steps.next();
      if (step.done) return setWork((before) => ({ ...before, result: step.value }));
      setWork({ done: step.value });
      slice = setImmediate(advance);
    });
    return () => clearImmediate(slice);
  }, [steps, isIdle]);
  return work;
}
