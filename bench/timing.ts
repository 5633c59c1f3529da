import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { spawn } from '@lydell/node-pty';
import manifest from '../package.json' with { type: 'json' };

/** The built command. */
export const PARLOUR = fileURLToPath(new URL(`../${manifest.bin.parlour}`, import.meta.url));

/** Does a job once and gives its milliseconds. */
export type Timer = () => number | Promise<number>;

const WARM_UPS = 2;
const LONGEST_WAIT_MS = 30_000;

/** Makes a Node process end its output with its peak resident memory, in KiB. */
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

const scratch = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/**
 * Every run starts without saves, and inherits almost nothing: `CI` stops Ink drawing, and settings
 * such as `NODE_EXTRA_CA_CERTS` slow every Node alike, which would flatter a ratio.
 */
export function environment(): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, PARLOUR_DATA: mkdtempSync(join(scratch, 'data-')) };
}

/** Runs a program to its end, and gives its milliseconds and its output. Throws if it fails. */
export function runProcess(
  program: string,
  args: readonly string[],
  cwd?: string,
): { elapsed: number; output: string } {
  const env = environment();
  const start = performance.now();
  const output = execFileSync(program, args, {
    env,
    cwd,
    stdio: ['ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { elapsed: performance.now() - start, output };
}

/** The peak resident memory of a Node process. */
export function peakMegabytes(args: readonly string[]): number {
  const node = [process.execPath, '--import', REPORT_MEMORY, ...args];
  // On Linux a process inherits its parent's peak, so a small shell stands between.
  const { output } = runProcess('sh', ['-c', '"$@"; exit $?', 'sh', ...node]);
  return (Number(output.trim().split('\n').at(-1)) * 1024) / 1e6;
}

/** Times a Node process from its start to its exit. Throws if it fails. */
export function wholeProcess(args: readonly string[]): Timer {
  return () => runProcess(process.execPath, args).elapsed;
}

/** Times a Node process in an 80×24 pseudo-terminal, from its start until it shows `text`. */
export function untilShown(args: readonly string[], text: string): Timer {
  return () =>
    new Promise((resolve, reject) => {
      const env = environment();
      const start = performance.now();
      const terminal = spawn(process.execPath, [...args], { env, cols: 80, rows: 24 });
      const patience = setTimeout(() => terminal.kill(), LONGEST_WAIT_MS);
      let screen = '';
      let elapsed: number | undefined;
      terminal.onData((data) => {
        screen += data;
        if (elapsed !== undefined || !stripVTControlCharacters(screen).includes(text)) return;
        elapsed = performance.now() - start;
        terminal.kill();
      });
      terminal.onExit(() => {
        clearTimeout(patience);
        if (elapsed === undefined) reject(new Error(`"${text}" was never shown:\n${screen}`));
        else resolve(elapsed);
      });
    });
}

/** The median times of two jobs, run in turn so that a busy spell slows both alike. */
export async function timePairs(
  figure: Timer,
  baseline: Timer,
  pairs: number = 21,
): Promise<{ figure: number; baseline: number; unit: 'ms' }> {
  const figures: number[] = [];
  const baselines: number[] = [];
  for (let pair = 0; pair < WARM_UPS + pairs; pair++) {
    figures.push(await figure());
    baselines.push(await baseline());
  }
  return {
    figure: median(figures.slice(WARM_UPS)),
    baseline: median(baselines.slice(WARM_UPS)),
    unit: 'ms',
  };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}
