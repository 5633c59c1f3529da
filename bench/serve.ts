import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import manifest from '../package.json' with { type: 'json' };
import { freePort } from '../tests/serving.ts';
import { releaseFolder } from './release.ts';
import type { Measurement } from './table.ts';
import { environment, median, timePairs } from './timing.ts';

const CHECKOUT = join(import.meta.dirname, '..');
const PAIRS = 9;
const IDLE_MS = 15_000;
const IDLE_RUNS = 3;

/** `parlour serve` and its package, against the release's. */
export async function measure(): Promise<Measurement[]> {
  const release = releaseFolder();
  const half = { on: 'ratio', bound: 'at most', limit: 1 / 2 } as const;
  const times = await timePairs(
    () => afterFirstAnswer(CHECKOUT, (elapsed) => elapsed),
    () => afterFirstAnswer(release, (elapsed) => elapsed),
    PAIRS,
  );
  const idle = async (checkout: string): Promise<number> => {
    const runs = Array.from({ length: IDLE_RUNS }, () => idleMegabytes(checkout));
    return median(await Promise.all(runs));
  };
  const [figure, baseline] = await Promise.all([idle(CHECKOUT), idle(release)]);
  return [
    { name: 'From start to the first page', ...times, target: half },
    { name: 'Memory when idle', unit: 'MB', figure, baseline, target: half },
    {
      name: 'The tarball',
      unit: 'MB',
      figure: tarballMegabytes(CHECKOUT),
      baseline: tarballMegabytes(release),
      target: { ...half, limit: 1 / 3 },
    },
  ];
}

/** Starts a checkout's server, and calls `use` once it has sent the whole home page. */
async function afterFirstAnswer(
  checkout: string,
  use: (elapsed: number, pid: number) => number | Promise<number>,
): Promise<number> {
  const port = await freePort();
  const command = [join(checkout, manifest.bin.parlour), 'serve', '--port', String(port)];
  const env = environment();
  const start = performance.now();
  const server = spawn(process.execPath, command, { env, stdio: ['ignore', 'ignore', 'inherit'] });
  const ended = once(server, 'exit');
  try {
    while (!(await answers(port))) {
      if (server.exitCode !== null) throw new Error(`The server in ${checkout} did not start.`);
      await pause(5);
    }
    return await use(performance.now() - start, server.pid!);
  } finally {
    server.kill();
    await ended;
  }
}

async function answers(port: number): Promise<boolean> {
  const headers = { 'Accept-Encoding': 'gzip' };
  try {
    const request = get({ host: '127.0.0.1', port, headers, agent: false });
    const [reply] = (await once(request, 'response')) as [IncomingMessage];
    await once(reply.resume(), 'end');
    return reply.statusCode === 200;
  } catch {
    return false;
  }
}

/** What is resident once the database is open and one page has been served. */
function idleMegabytes(checkout: string): Promise<number> {
  return afterFirstAnswer(checkout, async (_, pid) => {
    await pause(IDLE_MS);
    const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
    return (Number(kibibytes) * 1024) / 1e6;
  });
}

function tarballMegabytes(checkout: string): number {
  const flags = ['--dry-run', '--json', '--silent'];
  const report = execFileSync('npm', ['pack', ...flags], { cwd: checkout, encoding: 'utf8' });
  return (JSON.parse(report) as [{ size: number }])[0].size / 1e6;
}
