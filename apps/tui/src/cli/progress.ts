import { finish, type Steps } from '@parlour/engine';
import { t, type Words } from '@parlour/messages';
import { tell } from './output.ts';

const QUIET_MS = 1000;

/** Runs work that yields how much of `total` is done, and reports each tenth if it takes long. */
export function withProgress<Value>(task: Words, total: number, steps: Steps<Value>): Value {
  const report = reportTenths();
  return finish(steps, (done) => report(task, done, total));
}

/** Gives a function to tell how much of a task is done. Once a task has run for a second, it reports each tenth. */
export function reportTenths(): (task: Words, done: number, total?: number) => void {
  let [current, started, reported] = [undefined as Words | undefined, 0, 0];
  return (task, done, total = 1) => {
    if (task !== current) [current, started] = [task, Date.now()];
    const tenths = Math.floor((10 * done) / total);
    if (tenths > reported && Date.now() - started > QUIET_MS) {
      tell(t('terminal.cli.progress', { task, percent: 10 * tenths }));
    }
    reported = tenths;
  };
}

/** Seconds as minutes and seconds: "2:05". */
export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
