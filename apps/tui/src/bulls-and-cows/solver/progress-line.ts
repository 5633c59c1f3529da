import { stripVTControlCharacters } from 'node:util';
import { t } from '@parlour/messages';
import { painterFor } from '../../cli/paint.ts';
import { clock } from '../../cli/progress.ts';

const REDRAW_MS = 200;
const BAR_WIDTH = 24;
const ERASE_LINE = '\r\x1b[K';

export function canShowProgress(): boolean {
  return process.stderr.isTTY && process.env.TERM !== 'dumb';
}

/**
 * Keeps a line of progress on stderr while `work` runs, and erases it at the end or on Ctrl-C.
 * The work must leave this thread free, and report its share done from 0 to 1, and what it is
 * doing if that is not a search.
 */
export async function withProgressLine<Value>(
  work: (report: (done: number, task?: string) => void) => Promise<Value>,
): Promise<Value> {
  const started = performance.now();
  let [done, task] = [0, t('terminal.solver.searching')];
  const timer = setInterval(() => draw(task, done, performance.now() - started), REDRAW_MS);
  const erase = (): void => {
    clearInterval(timer);
    process.off('SIGINT', interrupt).stderr.write(ERASE_LINE);
  };
  // Dying of the signal itself tells a shell's loop to stop too.
  const interrupt = (): void => {
    erase();
    process.kill(process.pid, 'SIGINT');
  };
  process.on('SIGINT', interrupt);
  try {
    return await work((share, name = task) => ([done, task] = [share, name]));
  } finally {
    erase();
  }
}

function draw(task: string, done: number, elapsedMs: number): void {
  const paint = painterFor(process.stderr);

  const figures = `${String(Math.floor(100 * done)).padStart(3)}%  ${clock(Math.floor(elapsedMs / 1000))}`;
  const filled = Math.round(done * BAR_WIDTH);
  const bar = paint('accent', '━'.repeat(filled)) + paint('muted', '─'.repeat(BAR_WIDTH - filled));
  const stop = paint('muted', t('terminal.solver.stop-key', { key: 'Ctrl-C' }));
  const line = `${task} ${bar} ${figures}  ${stop}`;
  // A line that wrapped could not be erased.
  const fits = stripVTControlCharacters(line).length < process.stderr.columns;
  process.stderr.write(ERASE_LINE + (fits ? line : figures));
}
