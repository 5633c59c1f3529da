import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Jobs } from './rooms-phones.ts';

/** One server's listeners. They have a process of their own, which has its own limit on open files. */
export type Audience = Jobs;

export async function withAudience<Value>(
  use: (audience: Audience) => Promise<Value>,
): Promise<Value> {
  const child = fork(new URL('./rooms-phones.ts', import.meta.url), { serialization: 'advanced' });
  const waiting = new Map<number, (output: never) => void>();
  let asked = 0;
  child.on('message', ({ id, output }: { id: number; output: never }) => {
    waiting.get(id)!(output);
    waiting.delete(id);
  });
  const ask = (job: keyof Jobs) => (input: unknown) =>
    new Promise<never>((resolve) => {
      waiting.set(++asked, resolve);
      child.send({ id: asked, job, input });
    });
  const failed = once(child, 'exit').then(() => Promise.reject(new Error('The listeners failed.')));
  try {
    return await Promise.race([
      use({ listen: ask('listen'), deliveries: ask('deliveries') }),
      failed,
    ]);
  } finally {
    child.kill();
  }
}

/** Milliseconds, on the clock that the listeners' process has too. */
export function now(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

/** Runs a job for each number below `count`, 50 at a time. */
export async function inCrowds(
  count: number,
  job: (index: number) => Promise<void>,
): Promise<void> {
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < count) await job(next++);
  };
  await Promise.all(Array.from({ length: 50 }, work));
}
