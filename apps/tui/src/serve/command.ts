import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { parseWholeNumber, ProblemError, unwrap } from '@parlour/engine';
import { listed, printable, quote } from '@parlour/engine/internal/shared';
import { isLoopback } from '@parlour/client/internal/rooms';
import { Command, Option } from 'commander';
import { print } from '../cli/output.ts';
import { causeOf } from '../cli/system-error.ts';
import { dataFolder } from '../storage/data-folder.ts';
import { addressesOf, isWildcard, parseOrigin } from './addresses.ts';
import { drawQrCode } from './qr-code.ts';

/** Relative to the bundle, whose files all lie in `apps/tui/dist`. */
const SITE = fileURLToPath(new URL('../../web/dist', import.meta.url));
const FONTS = fileURLToPath(new URL('../../../packages/print/public', import.meta.url));

export const examples = {
  serve: 'Play at http://127.0.0.1:3000',
  'serve --host 0.0.0.0 --port 8080': 'Let phones on the network join rooms',
};

interface Options {
  readonly host: string;
  readonly port: string;
  readonly url?: string;
  readonly behindProxy?: boolean;
}

export const command = new Command()
  .option('--port <number>', 'the port to listen on', '3000')
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .addOption(new Option('--url <origin>', 'the address in join links').env('PARLOUR_URL'))
  .option('--behind-proxy', "trust a reverse proxy's X-Forwarded-For")
  .action(async ({ host, port: wanted, url, behindProxy }: Options) => {
    const port = unwrap(parseWholeNumber(wanted, 'The port', 1, 65_535));
    const { own, others } = addressesOf(host, port);
    const shared = url ? [unwrap(parseOrigin(url))] : others;
    // To Node an empty host means every network, which nobody should get by accident.
    if (host.trim() === '')
      throw new ProblemError({ code: 'no-host', message: `The host cannot be ${quote(host)}.` });
    if (!existsSync(join(SITE, 'index.html'))) {
      const message = 'The web app has not been built; run `npm run build` first.';
      throw new ProblemError({ code: 'not-built', message });
    }
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));
    const { serve } = await import('@parlour/server/serve');
    const rooms = await serve({
      host,
      port,
      behindProxy,
      siteFolders: [SITE, FONTS],
      dataFolder: dataFolder(),
      databaseUrl: process.env.DATABASE_URL,
      origin: shared[0],
    }).catch((error: NodeJS.ErrnoException) => {
      throw cannotListen(error, host, port);
    });
    print(`Parlour is at ${own} (Ctrl-C stops it).`);
    // Only its proxy should reach a server that trusts one, so that gets no advice to open up.
    if (shared.length > 0 || !behindProxy) print(describeReach(shared, host));
    print(describeRooms(await rooms.openDatabase()));
    // With memory to spare, V8 lets a heap grow to four times what is live before it collects.
    setFlagsFromString('--heap-growing-percent=50');
  });

/** Who can follow a join link. `shared` begins with the address that links use, if there is one. */
function describeReach(shared: readonly string[], host: string): string {
  const [first] = shared;
  if (first === undefined) {
    return isWildcard(host)
      ? 'This computer is on no network, so phones cannot join.'
      : 'To let phones in, use --host 0.0.0.0.';
  }
  if (isLoopback(first)) return `Join links use ${first}, which only this computer can open.`;
  const code = drawQrCode(first, process.stdout.isTTY && process.stdout.hasColors());
  return `Other devices can open ${listed(shared, 'or')}\n${code}`;
}

/** If the database does not open, the server has just said why. */
function describeRooms(database: string | undefined): string {
  if (database === 'postgresql') return 'Rooms are kept in PostgreSQL.';
  if (database === 'sqlite')
    return `Rooms are kept in SQLite, in ${printable(join(dataFolder(), 'server'))}.`;
  return 'Solo play works, and rooms will once the database opens.';
}

function cannotListen(error: NodeJS.ErrnoException, host: string, port: number): ProblemError {
  const message =
    error.code === 'EADDRINUSE'
      ? `Port ${port} is already in use; choose another with --port.`
      : `Cannot listen on ${printable(host)}, port ${port}: ${causeOf(error)}.`;
  return new ProblemError({ code: 'cannot-listen', message });
}
