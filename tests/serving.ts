import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs `parlour serve` on a free loopback port with an empty data folder, until `visit` ends. */
export async function whileServing<Value>(
  parlour: string,
  visit: (origin: string) => Promise<Value>,
): Promise<Value> {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const data = await mkdtemp(join(tmpdir(), 'parlour-serve-'));
  const server = spawn(process.execPath, [parlour, 'serve', '--port', String(port)], {
    cwd: data,
    env: { ...process.env, PARLOUR_DATA: data },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    await new Promise<void>((resolve, reject) => {
      let output = '';
      server.stdout.on('data', (chunk) => {
        output += String(chunk);
        if (output.startsWith(`Parlour is at ${origin}`)) resolve();
        else if (output.includes('\n')) reject(new Error(`The server began with:\n${output}`));
      });
      server.on('exit', () => reject(new Error(`The server did not start:\n${output}`)));
    });
    return await visit(origin);
  } finally {
    server.kill();
    await exited;
    await rm(data, { recursive: true, force: true });
  }
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
