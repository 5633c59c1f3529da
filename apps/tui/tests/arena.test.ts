import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { BIN, outcome, parlour, scratchFolder, start } from './parlour.ts';

const EXAMPLE = fileURLToPath(new URL('../../../examples/bot.mjs', import.meta.url));
const FOUR_SECRETS = ['bulls', 'arena', '--length', '1', '--symbols', '4'];

async function standings(args: string[]) {
  return JSON.parse((await parlour([...args, '--json'])).stdout).bots;
}

/** A killed process is a zombie until its new parent hears of it. */
function isRunning(pid: string) {
  return existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
}

test('the example of 20 lines and a saved strategy take their published totals', async () => {
  expect(readFileSync(EXAMPLE, 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(20);
  const [tree, bot] = [join(scratchFolder(), 'knuth.json'), `node "${EXAMPLE}"`];
  await parlour(['bulls', 'solve', '--rules', 'pegs', '--strategy', 'knuth', '--tree', tree]);
  const bots = await standings(['bulls', 'arena', '--rules', 'pegs', '--bot', bot, '--bot', tree]);
  expect(bots.slice(0, 3)).toMatchObject([
    { name: bot, secrets: 1296, solved: 1296, total: 7471, worst: 9 },
    { name: tree, solved: 1296, total: 5801, worst: 5 },
    { name: 'optimal', total: 5625, rank: 1 },
  ]);
}, 60_000);

test('each way to fail is named, and a bot is started again after it', async () => {
  const faults = {
    'no-such-program': ['not-started', 'not found'],
    'echo "TypeError: boom" >&2; echo "  at main" >&2; exit 3': ['crashed', '3.*TypeError: boom'],
    'echo hello; sleep 60': ['unreadable', '"hello"'],
    'cat /dev/zero': ['flooded', '65,536'],
    [`yes '{"guess": "1"}'`]: ['flooded', 'more than one line'],
  };
  const oneAnswer = `read line; echo '{"guess": "1"}'; read line`;
  const bots = await standings([...FOUR_SECRETS, '--bot', ...Object.keys(faults)]);
  Object.values(faults).forEach(([code, cause], index) =>
    expect(bots[index].losses).toMatchObject([
      { code, games: 4, message: expect.stringMatching(cause) },
    ]),
  );
  const { stdout, code } = await parlour([...FOUR_SECRETS, '--seed', 'a', '--bot', oneAnswer]);
  expect(stdout).toMatch(/1 +optimal +4 +10 .*after 1=0\/0\. It exited with code 0/s);
  expect(code).toBe(0);
}, 60_000);

test.each(['a timeout', 'SIGINT', 'SIGTERM'])(
  '%s leaves no process behind',
  async (end) => {
    const pids = join(scratchFolder(), 'pids');
    writeFileSync(pids, '');
    const bot = `trap '' INT TERM; sleep 60 & echo $$ $! >> "${pids}"; wait`;
    const isSignal = end.startsWith('SIG');
    const child = start([...FOUR_SECRETS, '--timeout', isSignal ? '60' : '0.1', '--bot', bot]);
    const ended = once(child, 'exit');
    await vi.waitUntil(() => readFileSync(pids, 'utf8'), 20_000);
    if (isSignal) child.kill(end);
    expect(await ended).toEqual(isSignal ? [null, end] : [0, null]);
    const started = readFileSync(pids, 'utf8').trim().split(/\s/);
    await vi.waitFor(() => expect(started.filter(isRunning)).toEqual([]), 5000);
  },
  60_000,
);

test('a bot is told the rules and the clues, and not the seed', async () => {
  const log = join(scratchFolder(), 'log');
  const bot = `(env; cat /proc/$PPID/cmdline) > "${log}"; tee -a "${log}" | node "${EXAMPLE}"`;
  const env = { npm_lifecycle_script: 'parlour bulls arena --seed hush' };
  await outcome(start([...FOUR_SECRETS, '--seed', 'hush', '--bot', bot], BIN, env));
  const seen = readFileSync(log, 'utf8');
  expect(seen).toContain(
    '{"rules":{"length":1,"symbols":4,"repeats":false},"clues":[{"guess":"1","bulls":0,"cows":0}]}\n',
  );
  expect(seen.includes('hush')).toBe(false);
}, 60_000);
