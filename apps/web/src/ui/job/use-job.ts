import { useEffect, useRef, useState } from 'react';
import type { JobMessage } from './serve-job.ts';

export interface Job<Progress, Outcome> {
  readonly status: 'running' | 'done' | 'cancelled' | 'failed';
  readonly progress?: Progress;
  /** All that the job has yielded. They outlast a cancel or a failure. */
  readonly outcomes: readonly Outcome[];
  /** What a failed job threw. It has none if the worker could not even load. */
  readonly error?: string;
}

const STARTING: Job<never, never> = { status: 'running', outcomes: [] };

/**
 * Runs a job in a worker that calls `serveJob`, and gives how it stands and a way to cancel it.
 * Each new `input` object ends the job and starts another, so keep it in state or a memo.
 * Declare `spawn` outside the component, with `new Worker(new URL(…))` spelt out for the bundler.
 */
export function useJob<Input extends object, Progress, Outcome>(
  spawn: () => Worker,
  input: Input,
): [job: Job<Progress, Outcome>, cancel: () => void] {
  const [latest, setLatest] = useState<{ input: Input; job: Job<Progress, Outcome> }>();
  const cancel = useRef<() => void>(undefined);

  useEffect(() => {
    const worker = spawn();
    let job: Job<Progress, Outcome> = STARTING;

    function update(change: Partial<typeof job>): void {
      if (job.status !== 'running') return;
      job = { ...job, ...change };
      if (job.status !== 'running') worker.terminate();
      setLatest({ input, job });
    }

    worker.onmessage = ({ data }: MessageEvent<JobMessage<Progress, Outcome>>) => {
      if (data.kind === 'progress') update({ progress: data.progress });
      else if (data.kind === 'outcome') update({ outcomes: [...job.outcomes, data.outcome] });
      else update({ status: 'done' });
    };
    worker.onerror = ({ message }) => update({ status: 'failed', error: message });
    worker.postMessage(input);
    cancel.current = () => update({ status: 'cancelled' });
    return () => worker.terminate();
  }, [spawn, input]);

  return [latest?.input === input ? latest.job : STARTING, () => cancel.current?.()];
}
