import { ProblemError } from '@parlour/engine/result';
import { listed, printable } from '@parlour/engine/words';
import type { Connection } from './database/connection.ts';
import { Database } from './database/database.ts';
import { Guard } from './http/guard.ts';
import { refuse } from './http/replies.ts';
import { ROUTES } from './http/routes.ts';
import { LIMITS, type Limits } from './limits.ts';
import type { Surroundings } from './room.ts';
import { Rooms } from './rooms.ts';

/** How a {@link RoomServer} is set up. */
export interface ServerOptions {
  /** Where the SQLite database lives, unless there is a `databaseUrl`. */
  readonly dataFolder: string;
  /** A PostgreSQL connection string. */
  readonly databaseUrl?: string | undefined;
  /** Where other devices reach this server, for join links. */
  readonly origin?: string | undefined;
  readonly limits?: Partial<Limits>;
  readonly now?: () => Date;
  /** Hears of faults. It is never given a request, so no token can reach a log. */
  readonly log?: (message: string) => void;
}

/** The rooms' HTTP API, on the standard `Request` and `Response` of any framework. */
export class RoomServer {
  readonly #options: ServerOptions;
  readonly #limits: Limits;
  readonly #now: () => Date;
  readonly #guard: Guard;
  #opening: Promise<Surroundings & { rooms: Rooms }> | undefined;
  #lastFault = '';

  /** The database is opened by the first request, and again by the next if that fails. */
  constructor(options: ServerOptions) {
    this.#options = options;
    this.#limits = { ...LIMITS, ...options.limits };
    this.#now = options.now ?? (() => new Date());
    this.#guard = new Guard(this.#limits, this.#now);
  }

  /** Answers a request from a client's address. It never rejects. */
  async handle(request: Request, address: string): Promise<Response> {
    try {
      this.#guard.requests.spend(address);
      const { pathname } = new URL(request.url);
      const code = /^\/api\/rooms\/([^/]+)/.exec(pathname)?.[1];
      const answer = routeFor(
        request,
        code ? pathname.replace(`/rooms/${code}`, '/rooms/CODE') : pathname,
      );
      const { origin } = this.#options;
      const visit = {
        request,
        address,
        code: code?.replaceAll('%20', '') ?? '',
        guard: this.#guard,
        origin,
      };
      return await answer({ ...(await this.#open()), ...visit });
    } catch (error) {
      if (error instanceof ProblemError) return refuse(error);
      if (!request.signal.aborted) this.#report(error);
      return refuse({
        code: 'unavailable',
        message: 'The server cannot reach its rooms just now; try again.',
      });
    }
  }

  /** Closes the database. */
  async close(): Promise<void> {
    await (await this.#opening)?.rooms.close();
  }

  #open(): Promise<Surroundings & { rooms: Rooms }> {
    this.#opening ??= connect(this.#options)
      .then((connection) => Database.open(connection))
      .then((database) => {
        const around = { database, limits: this.#limits, now: this.#now };
        return { ...around, rooms: new Rooms(around) };
      })
      .catch((error: unknown) => {
        this.#opening = undefined;
        throw error;
      });
    return this.#opening;
  }

  /** A database that is down fails every request in the same way; once is enough. */
  #report(error: unknown): void {
    const fault = printable(`Rooms: ${String(error)}`);
    if (fault !== this.#lastFault) (this.#options.log ?? console.error)(fault);
    this.#lastFault = fault;
  }
}

function routeFor(
  { method, headers }: Request,
  path: string,
): NonNullable<(typeof ROUTES)[string][string]> {
  const methods = ROUTES[path];
  if (!methods)
    throw new ProblemError({ code: 'no-such-route', message: 'The API has no such route.' });
  const answer = Object.hasOwn(methods, method) && methods[method];
  if (!answer) {
    throw new ProblemError({
      code: 'wrong-method',
      message: `This route takes ${listed(Object.keys(methods), 'or')}.`,
    });
  }
  // Any page that a guest visits could otherwise fill a server on their network with rooms.
  if (method === 'POST' && headers.get('Sec-Fetch-Site') === 'cross-site') {
    throw new ProblemError({
      code: 'forbidden',
      message: "Another site's page cannot use this server.",
    });
  }
  return answer;
}

/** Only the driver that is used gets loaded. */
async function connect({ databaseUrl, dataFolder }: ServerOptions): Promise<Connection> {
  if (databaseUrl) return (await import('./database/postgres.ts')).connectPostgres(databaseUrl);
  return (await import('./database/sqlite.ts')).connectSqlite(dataFolder);
}
