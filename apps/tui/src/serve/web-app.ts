import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { ProblemError } from '@parlour/engine';
import { fieldsOf } from '@parlour/engine/internal/shared';

/** Relative to the bundle, whose files all lie in `apps/tui/dist`. */
const WEB_SERVER = new URL('../../web/dist/server.js', import.meta.url);

/** Runs the packed web app with these environment variables, until it answers at `origin`. */
export async function startWebApp(origin: string, settings: Record<string, string>): Promise<void> {
  if (!existsSync(WEB_SERVER)) {
    const message = 'The web app has not been built; run `npm run build` first.';
    throw new ProblemError({ code: 'not-built', message });
  }
  Object.assign(process.env, settings, {
    // On a signal, Next would wait for every open stream to end.
    NEXT_MANUAL_SIG_HANDLE: 'true',
    // Node's 5 seconds is a caller's pace, so a call could meet a closing socket. Proxies wait 60.
    KEEP_ALIVE_TIMEOUT: '65000',
  });
  // With memory to spare, V8 lets a heap grow to four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  // Next has no switch for its banner, which it logs until it can answer. Its errors still show.
  const { log } = console;
  console.log = () => {};
  await import(WEB_SERVER.href);
  while (!(await ask(origin))?.destroy()) await pause(25);
  console.log = log;
}

/** Has the web app open the rooms' database, and gives the database's name if it could. */
export async function openDatabase(origin: string): Promise<unknown> {
  const reply = await ask(`${origin}/api/health`);
  return reply?.statusCode === 200 ? fieldsOf(await json(reply)).database : void reply?.resume();
}

/**
 * Next tells a route who is asking only through `X-Forwarded-For`, and fills that in only when it
 * is absent. A client that sent its own could escape every limit on its address.
 */
export function ignoreForwardedAddresses(): void {
  subscribe('http.server.request.start', (message) => {
    delete (message as { request: IncomingMessage }).request.headers['x-forwarded-for'];
  });
}

/** Not `fetch`, which refuses some ports, such as 6000. */
function ask(address: string): Promise<IncomingMessage | undefined> {
  return once(get(address), 'response').then(
    ([reply]) => reply as IncomingMessage,
    () => undefined,
  );
}
