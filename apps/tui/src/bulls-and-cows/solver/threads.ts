import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Plan } from '@parlour/engine/bulls-and-cows/solver/plan';
import type { Runner } from '@parlour/engine/bulls-and-cows/solver/pool';
import { solve, type Solution } from '@parlour/engine/bulls-and-cows/solver/solve';
import type { Result } from '@parlour/engine/result';
import { kernelOf, type Job } from './job.ts';

/** Solves on worker threads, which leaves this one free to draw and to hear Ctrl-C. */
export async function solveOnThreads(
  job: Job,
  threads: number,
  onProgress?: (done: number) => void,
): Promise<Result<Solution>> {
  const entry = new URL('./solver-worker.js', import.meta.url);
  const workers = Array.from({ length: threads }, () => new Worker(entry, { workerData: job }));
  const runners = workers.map(runnerOf);
  try {
    return await solve(job.request, { kernel: kernelOf(job), runners, onProgress });
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}

function runnerOf(worker: Worker): Runner {
  return async (task) => {
    worker.postMessage(task);
    const [plan] = (await once(worker, 'message')) as [Plan | undefined];
    return plan;
  };
}
