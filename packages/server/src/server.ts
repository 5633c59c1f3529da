import { ProblemError } from '@parlour/engine';
import { printable, problemOf, reasonOf } from '@parlour/engine/internal/shared';
import { inEnglish, phrase, type Words } from '@parlour/messages';
import type { Connection } from './database/connection.ts';
import { Database } from './database/database.ts';
import { countedAddress, Guard } from './http/guard.ts';
import { refuse } from './http/replies.ts';
import { api, type Storage } from './http/routes.ts';
import { standardWire, type Wire } from './http/wire.ts';
import { LIMITS, type Limits } from './limits.ts';
import { Rooms } from './rooms.ts';

export interface ServerOptions {
  /** Where the SQLite database lives, unless there is a `databaseUrl`. */
  readonly dataFolder: string;
  readonly databaseUrl?: string | undefined;
  /** Where other devices reach this server, for join links. */
  readonly origin?: string | undefined;
  readonly limits?: Partial<Limits>;
  readonly now?: () => Date;
  /** Hears of faults, in English and as words. It is never given a request, so no token can reach a log. */
  readonly log?: (message: string, words: Words) => void;
}

const QUIET_MS = 60_000;

/** The rooms' HTTP API, on the standard `Request` and `Response` of any framework. */
export class RoomServer {
  readonly #options: ServerOptions;
  readonly #limits: Limits;
  readonly #now: () => Date;
  readonly #guard: Guard;
  #opening: Promise<Storage> | undefined;
  #lastFault: { text: string; time: number } | undefined;

  /** The database is opened by the first request, and again by the next if that fails. */
  constructor(options: ServerOptions) {
    this.#options = options;
    this.#limits = { ...LIMITS, ...options.limits };
    this.#now = options.now ?? (() => new Date());
    this.#guard = new Guard(this.#limits, this.#now);
  }

  /** Answers a request from a client's address. It never rejects. */
  async handle(
    request: Request,
    from: string,
    wire: Wire = standardWire(request),
  ): Promise<Response> {
    try {
      const guard = this.#guard;
      const address = countedAddress(from);
      guard.requests.spend(address);
      return await api.fetch(request, {
        address,
        wire,
        guard,
        limits: this.#limits,
        origin: this.#options.origin,
        open: () => this.#open(),
      });
    } catch (error) {
      if (error instanceof ProblemError) return refuse(error);
      if (!wire.isCut()) this.#report(error);
      return refuse(problemOf('unavailable', phrase('server.unavailable')));
    } finally {
      // The connection's next request waits behind what is left of the body. Closing the connection
      // instead could cost a client that is still sending its reply.
      wire.body.resume();
    }
  }

  /** Opens the database and gives its name, or logs why it cannot. */
  async openDatabase(): Promise<Connection['name'] | undefined> {
    try {
      return (await this.#open()).database.connection.name;
    } catch (error) {
      this.#report(error);
      return undefined;
    }
  }

  async close(): Promise<void> {
    await (await this.#opening)?.rooms.close();
  }

  #open(): Promise<Storage> {
    this.#opening ??= connect(this.#options)
      .then((connection) => Database.open(connection))
      .then((database) => ({
        database,
        rooms: new Rooms({ database, limits: this.#limits, now: this.#now }),
      }))
      .catch((error: unknown) => {
        this.#opening = undefined;
        throw error;
      });
    return this.#opening;
  }

  /** Logs the same fault at most once a minute: a database that is down fails every request alike. */
  #report(error: unknown): void {
    const { databaseUrl, log = (message) => console.error(message) } = this.#options;
    const database = databaseUrl ? 'PostgreSQL' : 'SQLite';
    const words = phrase('server.database-down', { database, cause: causeOf(error) });
    const text = inEnglish(words);
    const time = this.#now().getTime();
    if (text === this.#lastFault?.text && time < this.#lastFault.time + QUIET_MS) return;
    this.#lastFault = { text, time };
    log(text, words);
  }
}

/** A host name with several addresses fails with one error for each, and no message of its own. */
function causeOf(error: unknown): Words {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  if (!(error instanceof Error) || 'id' in error) return reasonOf(error);
  const { message, code = '' } = error as NodeJS.ErrnoException;
  const cause = printable(message.replace(/\.$/, ''));
  // Unlike psql, the driver checks the certificate under `sslmode=require`.
  return /CERT|LEAF_SIGNATURE/.test(code) ? phrase('server.certificate', { cause }) : cause;
}

async function connect({ databaseUrl, dataFolder }: ServerOptions): Promise<Connection> {
  if (databaseUrl) return (await import('./database/postgres.ts')).connectPostgres(databaseUrl);
  return (await import('./database/sqlite.ts')).connectSqlite(dataFolder);
}
