import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { SECURITY_HEADERS } from './http/policy.ts';
import { siteRoutes } from './http/site.ts';
import { MOST_WAITING_BYTES, socketWire } from './http/wire.ts';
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
/** Past Node's default of 511, a phone's connection is dropped, and tried again a second later. */
const WAITING_CONNECTIONS = 4096;

/** Serves the web app and its rooms until the process ends. Rejects if it cannot listen. */
export async function serve(options: ServeOptions): Promise<RoomServer> {
  const { host, port, siteFolders, behindProxy } = options;
  const rooms = new RoomServer(options);
  const app = new Hono<{ Bindings: HttpBindings }>();
  app.all('/api/*', ({ req, env: { incoming, outgoing } }) => {
    // The last address is the one that the proxy saw for itself.
    const forwarded = behindProxy ? req.header('X-Forwarded-For')?.split(',').at(-1) : undefined;
    const from = forwarded?.trim() ?? incoming.socket.remoteAddress ?? '';
    return rooms.handle(req.raw, from, socketWire(incoming, outgoing));
  });
  app.route('/', siteRoutes(siteFolders));

  const listener = getRequestListener(app.fetch, {
    // For health checks in HTTP/1.0, which name no host.
    hostname: 'localhost',
    // Its clean-up closes the connection of a client that is still sending.
    autoCleanupIncoming: false,
  });
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS, highWaterMark: MOST_WAITING_BYTES },
    (request, response) => {
      for (const header of Object.entries(SECURITY_HEADERS)) response.setHeader(...header);
      void listener(request, response);
    },
  );
  await once(server.listen({ port, host, backlog: WAITING_CONNECTIONS }), 'listening');
  return rooms;
}
