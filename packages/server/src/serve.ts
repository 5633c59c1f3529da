import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { SECURITY_HEADERS } from './http/policy.ts';
import { siteRoutes } from './http/site.ts';
import { RoomServer, type ServerOptions } from './server.ts';

export interface ServeOptions extends ServerOptions {
  readonly host: string;
  readonly port: number;
  /** The exported web app and the cards' fonts, served as one folder. */
  readonly siteFolders: readonly string[];
  /** Whether to believe `X-Forwarded-For`, with which a client could escape its address's limits. */
  readonly behindProxy?: boolean | undefined;
}

/** Node's default of 5 s is about a caller's pace, so calls would meet closing sockets. Proxies wait 60 s. */
const KEEP_ALIVE_MS = 65_000;

/** Serves the web app and its rooms until the process ends. Rejects if it cannot listen. */
export async function serve(options: ServeOptions): Promise<RoomServer> {
  const { host, port, siteFolders, behindProxy } = options;
  const rooms = new RoomServer(options);
  const app = new Hono<{ Bindings: HttpBindings }>();
  app.use(async (context, next) => {
    await next();
    for (const header of Object.entries(SECURITY_HEADERS)) context.res.headers.set(...header);
  });
  app.all('/api/*', compress(), ({ req, env }) => {
    // The last address is the one that the proxy saw for itself.
    const forwarded = behindProxy ? req.header('X-Forwarded-For')?.split(',').at(-1) : undefined;
    return rooms.handle(req.raw, forwarded?.trim() ?? env.incoming.socket.remoteAddress ?? '');
  });
  app.route('/', siteRoutes(siteFolders));

  const listener = getRequestListener(app.fetch, {
    // For health checks in HTTP/1.0, which name no host.
    hostname: 'localhost',
    // Its clean-up closes the connection of a client that is still sending. See `discardBody`.
    autoCleanupIncoming: false,
  });
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    (request, response) => void listener(request, response),
  );
  await once(server.listen(port, host), 'listening');
  return rooms;
}
