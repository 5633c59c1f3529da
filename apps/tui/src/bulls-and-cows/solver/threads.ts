import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Result } from '@parlour/engine';
import {
  solvePacked,
  type Outcome,
  type PackedSolution,
  type Receiver,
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
): Promise<Result<PackedSolution>> {
  const workers = Array.from({ length: onProgress ? threads : threads - 1 }, () => new Thread(job));
  // A heuristic's tasks are short, so a worker has its next one waiting. The optimal search's are
  // made as late as can be, to carry the best total so far.
  const lanes = job.request.strategy === 'optimal' ? workers : [...workers, ...workers];
  const runners = lanes.map((worker) => worker.run.bind(worker));
  const poll = onProgress ? undefined : () => workers.forEach((worker) => worker.poll());
  try {
    return await solvePacked(job.request, { kernel: kernelOf(job), runners, poll, onProgress });
  } finally {
    for (const worker of workers) worker.stop();
  }
}

/** A worker. It has a channel of its own, since only a port can be read without waiting. */
class Thread {
  readonly #channel = new MessageChannel();
  readonly #worker: Worker;
  readonly #failure: Promise<never>;
  /** One for each task that it has, the earliest first. */
  readonly #receivers: Receiver[] = [];

  constructor(job: Job) {
    const { port1, port2 } = this.#channel;
    this.#worker = new Worker(new URL('./solver-worker.js', import.meta.url), {
      workerData: { job, port: port2 },
      transferList: [port2],
    });
    this.#failure = new Promise((_, reject) => this.#worker.on('error', reject));
    port1.on('message', (outcome: Outcome) => this.#receivers.shift()?.(outcome));
  }

  run(task: Task, receive: Receiver): Promise<void> {
    const received = new Promise<void>((resolve) => {
      this.#receivers.push((outcome) => resolve(receive(outcome)));
    });
    this.#channel.port1.postMessage(task);
    return Promise.race([received, this.#failure]);
  }

  /** Passes on an outcome at once, if one has come. */
  poll(): void {
    const post = receiveMessageOnPort(this.#channel.port1);
    if (post) this.#receivers.shift()?.(post.message as Outcome);
  }

  stop(): void {
    this.#channel.port1.close();
    void this.#worker.terminate();
  }
}
