import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A running `parlour serve`. */
export interface Serving {
  readonly origin: string;
  readonly pid: number;
  /** All that it has written, to either stream. */
  output(): string;
  /** Signals it, and gives its exit code once it has ended. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** What a server is started with. It never inherits a database or an address. */
export interface Settings {
  readonly env?: NodeJS.ProcessEnv;
  readonly flags?: readonly string[];
}

/** Starts `parlour serve` on a free loopback port, and waits for its word on the database. */
export async function startServing(
  parlour: string,
  data: string,
  { env, flags = [] }: Settings = {},
): Promise<Serving> {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const server = spawn(process.execPath, [parlour, 'serve', '--port', String(port), ...flags], {
    cwd: data,
    env: { ...process.env, DATABASE_URL: '', PARLOUR_URL: '', PARLOUR_DATA: data, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const closed = once(server, 'close');
  let output = '';
  await new Promise<void>((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text;
        if (/^(Rooms are kept|Solo play works).*\n/m.test(output)) resolve();
      });
    }
    server.on('close', () => reject(new Error(`The server did not start:\n${output}`)));
  });
  const stop = async (signal?: NodeJS.Signals): Promise<number | null> => {
    server.kill(signal);
    await closed;
    return server.exitCode;
  };
  return { origin, pid: server.pid!, output: () => output, stop };
}

/** Runs `parlour serve` with an empty data folder, until `visit` ends. */
export async function whileServing<Value>(
  parlour: string,
  visit: (origin: string, server: Serving) => Promise<Value>,
  settings?: Settings,
): Promise<Value> {
  const data = await mkdtemp(join(tmpdir(), 'parlour-serve-'));
  let server: Serving | undefined;
  try {
    server = await startServing(parlour, data, settings);
    return await visit(server.origin, server);
  } finally {
    await server?.stop();
    await rm(data, { recursive: true, force: true });
  }
}

/** A loopback port on which nothing listens. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
