import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { parseWholeNumber, ProblemError, unwrap } from '@parlour/engine';
import { errorOf, printable, quoted } from '@parlour/engine/internal/shared';
import { isLoopback } from '@parlour/client/internal/rooms';
import { list, phrase, say, t } from '@parlour/messages';
import { Command, Option } from 'commander';
import { print, tell } from '../cli/output.ts';
import { causeOf } from '../cli/system-error.ts';
import { dataFolder } from '../storage/data-folder.ts';
import { addressesOf, isWildcard, parseOrigin } from './addresses.ts';
import { drawQrCode } from './qr-code.ts';

/** Relative to the bundle, whose files all lie in `apps/tui/dist`. */
const SITE = fileURLToPath(new URL('../../web/dist', import.meta.url));
const FONTS = fileURLToPath(new URL('../../../packages/print/public', import.meta.url));

export const examples = {
  serve: t('terminal.serve.example.local', { url: 'http://127.0.0.1:3000' }),
  'serve --host 0.0.0.0 --port 8080': t('terminal.serve.example.network'),
};

interface Options {
  readonly host: string;
  readonly port: string;
  readonly url?: string;
  readonly behindProxy?: boolean;
}

export const command = new Command()
  .option('--port <number>', t('terminal.serve.flag.port'), '3000')
  .option('--host <address>', t('terminal.serve.flag.host'), '127.0.0.1')
  .addOption(new Option('--url <origin>', t('terminal.serve.flag.url')).env('PARLOUR_URL'))
  .option('--behind-proxy', t('terminal.serve.flag.behind-proxy', { header: 'X-Forwarded-For' }))
  .action(async ({ host, port: wanted, url, behindProxy }: Options) => {
    const port = unwrap(parseWholeNumber(wanted, phrase('terminal.serve.port'), 1, 65_535));
    const { own, others } = addressesOf(host, port);
    const shared = url ? [unwrap(parseOrigin(url))] : others;
    // To Node an empty host means every network, which nobody should get by accident.
    if (host.trim() === '')
      throw errorOf('no-host', phrase('terminal.serve.no-host', { given: quoted(host) }));
    if (!existsSync(join(SITE, 'index.html'))) {
      const why = phrase('terminal.serve.not-built', { command: 'npm run build' });
      throw errorOf('not-built', why);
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
      log: (_, words) => tell(say(words)),
    }).catch((error: NodeJS.ErrnoException) => {
      throw cannotListen(error, host, port);
    });
    print(t('terminal.serve.started', { url: own, key: 'Ctrl-C' }));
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
      ? t('terminal.serve.no-network')
      : t('terminal.serve.let-phones-in', { flag: '--host 0.0.0.0' });
  }
  if (isLoopback(first)) return t('terminal.serve.loopback', { url: first });
  const code = drawQrCode(first, process.stdout.isTTY && process.stdout.hasColors());
  return `${t('terminal.serve.reachable', { urls: list(shared, 'or') })}\n${code}`;
}

/** If the database does not open, the server has just said why. */
function describeRooms(database: string | undefined): string {
  if (database === 'postgresql') return t('terminal.serve.in-postgres');
  if (database === 'sqlite')
    return t('terminal.serve.in-sqlite', { folder: printable(join(dataFolder(), 'server')) });
  return t('terminal.serve.no-database');
}

function cannotListen(error: NodeJS.ErrnoException, host: string, port: number): ProblemError {
  const why =
    error.code === 'EADDRINUSE'
      ? phrase('terminal.serve.port-taken', { port, flag: '--port' })
      : phrase('terminal.serve.cannot-listen', {
          host: printable(host),
          port,
          cause: causeOf(error),
        });
  return errorOf('cannot-listen', why);
}
