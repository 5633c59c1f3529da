import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Result } from '@parlour/engine';
import {
  solve,
  type Plan,
  type Receiver,
  type Solution,
  type Task,
} from '@parlour/engine/internal/solver';
import { kernelOf, type Job } from './job.ts';

/**
 * Solves on several threads. This is one of them, which saves starting a worker, unless it has
 * progress to show: then it stays free to draw and to hear Ctrl-C.
 */
export async function solveOnThreads(
  job: Job,
  threads: number,
  onProgress?: (done: number) => void,
): Promise<Result<Solution>> {
  const workers = Array.from({ length: onProgress ? threads : threads - 1 }, () => new Thread(job));
  const runners = workers.map((worker) => worker.run.bind(worker));
  const poll = onProgress ? undefined : () => workers.forEach((worker) => worker.poll());
  try {
    return await solve(job.request, { kernel: kernelOf(job), runners, poll, onProgress });
  } finally {
    for (const worker of workers) worker.stop();
  }
}

/** A worker. It has a channel of its own, since only a port can be read without waiting. */
class Thread {
  readonly #channel = new MessageChannel();
  readonly #worker: Worker;
  readonly #failure: Promise<never>;
  #receive: Receiver | undefined;

  constructor(job: Job) {
    const { port1, port2 } = this.#channel;
    this.#worker = new Worker(new URL('./solver-worker.js', import.meta.url), {
      workerData: { job, port: port2 },
      transferList: [port2],
    });
    this.#failure = new Promise((_, reject) => this.#worker.on('error', reject));
    port1.on('message', (plan: Plan | undefined) => this.#receive?.(plan));
  }

  run(task: Task, receive: Receiver): Promise<void> {
    const received = new Promise<void>((resolve) => {
      this.#receive = (plan) => resolve(receive(plan));
    });
    this.#channel.port1.postMessage(task);
    return Promise.race([received, this.#failure]);
  }

  /** Passes on the plan at once, if it has come. */
  poll(): void {
    const post = receiveMessageOnPort(this.#channel.port1);
    if (post) this.#receive?.(post.message as Plan | undefined);
  }

  stop(): void {
    this.#channel.port1.close();
    void this.#worker.terminate();
  }
}
