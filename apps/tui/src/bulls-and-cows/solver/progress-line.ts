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
 * The work must leave this thread free, and report its share done from 0 to 1.
 */
export async function withProgressLine<Value>(
  work: (report: (done: number) => void) => Promise<Value>,
): Promise<Value> {
  const started = performance.now();
  let done = 0;
  const timer = setInterval(() => draw(done, performance.now() - started), REDRAW_MS);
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
    return await work((share) => (done = share));
  } finally {
    erase();
  }
}

function draw(done: number, elapsedMs: number): void {
  const paint = painterFor(process.stderr);

  const figures = `${String(Math.floor(100 * done)).padStart(3)}%  ${clock(Math.floor(elapsedMs / 1000))}`;
  const filled = Math.round(done * BAR_WIDTH);
  const bar = paint('accent', '━'.repeat(filled)) + paint('muted', '─'.repeat(BAR_WIDTH - filled));
  const stop = paint('muted', t('terminal.solver.stop-key', { key: 'Ctrl-C' }));
  const line = `${t('terminal.solver.searching')} ${bar} ${figures}  ${stop}`;
  // A line that wrapped could not be erased.
  const fits = stripVTControlCharacters(line).length < process.stderr.columns;
  process.stderr.write(ERASE_LINE + (fits ? line : figures));
}
