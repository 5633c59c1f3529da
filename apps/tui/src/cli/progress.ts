import { finish, type Steps } from '@parlour/engine';
import { t, type Words } from '@parlour/messages';
import { tell } from './output.ts';

const QUIET_MS = 1000;

/** Runs work that yields how much of `total` is done, and reports each tenth if it takes long. */
export function withProgress<Value>(task: Words, total: number, steps: Steps<Value>): Value {
  const started = Date.now();
  let reported = 0;
  return finish(steps, (done) => {
    const tenths = Math.floor((10 * done) / total);
    if (tenths > reported && Date.now() - started > QUIET_MS) {
      tell(t('terminal.cli.progress', { task, percent: 10 * tenths }));
    }
    reported = tenths;
  });
}

/** Seconds as minutes and seconds: "2:05". */
export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
