import { setImmediate as nextTurn } from 'node:timers/promises';

/** The longest that a group waits while each turn of the event loop brings more jobs. */
const GATHERING_MS = 100;
const LARGEST_GROUP = 250;

interface Waiting<Job, Answer> {
  readonly job: Job;
  readonly resolve: (answer: Answer | Promise<Answer>) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Makes a function of one job from `run`, which answers many in their order. One group runs at a
 * time, and those who come meanwhile form the next. A job that comes alone waits for no timer.
 */
export function inGroups<Job, Answer>(
  run: (jobs: Job[]) => Promise<(Answer | Promise<Answer>)[]>,
): (job: Job) => Promise<Answer> {
  const queue: Waiting<Job, Answer>[] = [];
  let isRunning = false;

  /** Node accepts one connection in each turn of its loop, so a burst takes many turns to arrive. */
  async function gather(): Promise<Waiting<Job, Answer>[]> {
    const deadline = performance.now() + GATHERING_MS;
    for (
      let seen = 0;
      seen < queue.length && seen < LARGEST_GROUP && performance.now() < deadline;
    ) {
      seen = queue.length;
      await nextTurn();
    }
    return queue.splice(0, LARGEST_GROUP);
  }

  async function work(): Promise<void> {
    isRunning = true;
    while (queue.length > 0) {
      const group = await gather();
      try {
        const answers = await run(group.map(({ job }) => job));
        group.forEach(({ resolve }, index) => resolve(answers[index]!));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    isRunning = false;
  }

  return (job) =>
    new Promise((resolve, reject) => {
      queue.push({ job, resolve, reject });
      if (!isRunning) void work();
    });
}
