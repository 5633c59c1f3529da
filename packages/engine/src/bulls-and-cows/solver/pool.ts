import type { Plan } from './plan.ts';
import type { Task } from './planner.ts';

/** Has a `Planner` run a task, here or in another thread. It gets one task at a time. */
export type Runner = (task: Task) => Plan | undefined | Promise<Plan | undefined>;

/** Hands tasks to runners as they come free, in the order asked. */
export class Pool {
  readonly #idle: Runner[];
  readonly #waiting: ((runner: Runner) => void)[] = [];

  constructor(runners: readonly Runner[]) {
    this.#idle = [...runners];
  }

  /**
   * Runs a task and passes its plan to `use` before the runner takes another. The task is made
   * only when its turn comes, so it can carry the latest limit. After a throw, nothing more starts.
   */
  async run(
    makeTask: () => Task,
    use: (plan: Plan | undefined) => void,
  ): Promise<Plan | undefined> {
    const runner =
      this.#idle.pop() ?? (await new Promise<Runner>((resolve) => this.#waiting.push(resolve)));
    const plan = await runner(makeTask());
    use(plan);
    const next = this.#waiting.shift();
    if (next) next(runner);
    else this.#idle.push(runner);
    return plan;
  }
}
