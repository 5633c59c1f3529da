import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const BIN = fileURLToPath(new URL('../dist/parlour.js', import.meta.url));

// Every command that a test starts speaks English, whatever the developer's own language is.
delete process.env.PARLOUR_LANG;
for (const name of ['LC_ALL', 'LC_MESSAGES']) delete process.env[name];
process.env.LANG = 'C.UTF-8';

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Starts the built command on pipes. A string is split at its spaces. */
export function start(args: string | string[], bin = BIN, env = {}) {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const child = spawn(process.execPath, [bin, ...words], { env: { ...process.env, ...env } });
  // The command may rightly stop reading before the test stops writing.
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

/** Waits for a started command to end. Progress is dropped: it depends on the machine's speed. */
export async function outcome(child) {
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { stdout, stderr: stderr.replace(/^[\p{L} ]+: \d+ ?%\n/gmu, ''), code };
}

export function parlour(args: string | string[], input: string | Buffer = '') {
  const child = start(args);
  child.stdin.end(input);
  return outcome(child);
}

export async function json(args: string, input?: string) {
  return JSON.parse((await parlour(`${args} --json`, input)).stdout);
}

/** Listens on a loopback port that the system chose. */
export async function holdPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: server.address().port, release: () => once(server.close(), 'close') };
}
