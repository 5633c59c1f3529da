import type { Outcome, Planner, Task } from './plan.ts';

/** Takes what a task came to. */
export type Receiver = (outcome: Outcome) => void;

/**
 * Has another thread's `Planner` run a task, and passes on the outcome. It gets one task at a time.
 * Its promise resolves once `receive` has returned, and rejects if the thread fails.
 */
export type Runner = (task: Task, receive: Receiver) => Promise<void>;

interface Order {
  readonly makeTask: () => Task;
  readonly receive: Receiver;
}

/**
 * Hands tasks to threads as they come free, in the order asked. It works by callbacks, not by
 * promises, so that it can feed the runners while this thread is deep in a task of its own.
 */
export class Pool {
  readonly #idle: Runner[];
  readonly #waiting: Order[] = [];
  readonly #running = new Set<Promise<void>>();
  readonly #planner: Planner | undefined;
  /** How many tasks are kept from the runners: one for this thread, until it has started. */
  #kept: number;

  /** With a planner, this thread takes a share of the tasks. */
  constructor(runners: readonly Runner[], planner?: Planner) {
    this.#idle = [...runners];
    this.#planner = planner;
    this.#kept = planner ? 1 : 0;
  }

  /** Orders a task. It is made only when its turn comes, so it can carry the latest limit. */
  add(makeTask: () => Task, receive: Receiver): void {
    this.#waiting.push({ makeTask, receive });
    this.#feedRunners();
  }

  /** Waits for every task, and calls `poll` after each. */
  async finish(poll?: () => void): Promise<void> {
    const planner = this.#planner;
    this.#kept = 0;
    while (this.#waiting.length + this.#running.size > 0) {
      const order = planner && this.#waiting.shift();
      if (order) order.receive(planner.run(order.makeTask()));
      else await Promise.race(this.#running);
      poll?.();
    }
  }

  #feedRunners(): void {
    while (this.#idle.length > 0 && this.#waiting.length > this.#kept) {
      const runner = this.#idle.pop()!;
      const { makeTask, receive } = this.#waiting.shift()!;
      const run = runner(makeTask(), (outcome) => {
        receive(outcome);
        this.#idle.push(runner);
        this.#feedRunners();
      });
      this.#running.add(run);
      // A run that fails stays, for `finish` to throw.
      run.then(
        () => this.#running.delete(run),
        () => {},
      );
    }
  }
}
