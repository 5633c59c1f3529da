import { existsSync } from 'node:fs';
import { once } from 'node:events';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { parseWholeNumber } from '@parlour/engine/input';
import { ProblemError, unwrap } from '@parlour/engine/result';
import { listed, printable, quote } from '@parlour/engine/words';
import { Command } from 'commander';
import { print } from '../cli/output.ts';
import { causeOf } from '../cli/system-error.ts';
import { dataFolder } from '../storage/data-folder.ts';
import { addressesOf } from './addresses.ts';

/** Relative to the bundle, whose files all lie in `apps/tui/dist`. */
const WEB_SERVER = new URL('../../web/dist/server.js', import.meta.url);

/** The examples that open the help. */
export const examples = {
  serve: 'Play at http://127.0.0.1:3000',
  'serve --host 0.0.0.0 --port 8080': 'Let other devices on the network play',
};

/** `parlour serve`: runs the packed web app in this process. */
export const command = new Command()
  .option('--port <number>', 'the port to listen on', '3000')
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .action(async ({ host, port: wanted }: { host: string; port: string }) => {
    const port = unwrap(parseWholeNumber(wanted, 'The port', 1, 65_535));
    await checkAddress(host, port);
    if (!existsSync(WEB_SERVER)) {
      const message = 'The web app has not been built; run `npm run build` first.';
      throw new ProblemError({ code: 'not-built', message });
    }
    Object.assign(process.env, {
      PORT: String(port),
      HOSTNAME: host,
      // The server changes directory, which would move a relative folder.
      PARLOUR_DATA: dataFolder(),
      // Next would wait for every open connection to end.
      NEXT_MANUAL_SIG_HANDLE: 'true',
    });
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));
    const { own, others } = addressesOf(host, port);
    await startQuietly(own);
    print(`Parlour is at ${own} (Ctrl-C stops it).`);
    if (others.length > 0) print(`Other devices can open ${listed(others, 'or')}`);
  });

/** Next has no switch for its banner, which it logs until it can answer. Its errors still show. */
async function startQuietly(address: string): Promise<void> {
  const { log } = console;
  console.log = () => {};
  await import(WEB_SERVER.href);
  while (!(await isAnswering(address))) await pause(25);
  console.log = log;
}

/** Tries the address first, because Next answers a bad one with a stack trace. */
async function checkAddress(host: string, port: number): Promise<void> {
  // To Node an empty host means every network, which nobody should get by accident.
  if (host.trim() === '') {
    throw new ProblemError({ code: 'no-host', message: `The host cannot be ${quote(host)}.` });
  }
  const probe = createServer().listen(port, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    const message =
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is already in use; choose another with --port.`
        : `Cannot listen on ${printable(host)}, port ${port}: ${causeOf(error)}.`;
    throw new ProblemError({ code: 'cannot-listen', message });
  }
  await once(probe.close(), 'close');
}

/** Not `fetch`, which refuses some ports, such as 6000. */
function isAnswering(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    const request = get(address, () => {
      resolve(true);
      request.destroy();
    });
    request.on('error', () => resolve(false));
  });
}
