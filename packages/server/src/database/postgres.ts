import { randomUUID } from 'node:crypto';
import { fault } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { PostgresAdapter, PostgresDialect, sql, type Kysely } from 'kysely';
import pg from 'pg';
import type { Connection } from './connection.ts';

const CHANNEL = 'parlour_rooms';
const TIMEOUT_MS = 5000;
const RETRY_MS = 250;
const UNIQUE_VIOLATION = '23505';

/**
 * Kysely's own lock belongs to the session, which a pooler may swap before the unlocking. This one
 * opens the migrations' transaction early, and ends with Kysely's commit or rollback.
 */
class PoolerSafeAdapter extends PostgresAdapter {
  override async acquireMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql`BEGIN; LOCK TABLE kysely_migration_lock IN EXCLUSIVE MODE`.execute(db);
  }

  override async releaseMigrationLock(): Promise<void> {}
}

/** A database that several server processes share. Lost connections are made again. */
export function connectPostgres(connectionString: string): Connection {
  checkUrl(connectionString);
  const settings = {
    connectionString,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    keepAlive: true,
  };
  const pool = new pg.Pool(settings);
  // A broken connection also fails its query; unheard, this event would end the process.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  let listener: pg.Client | undefined;
  let isStopped = false;
  // A process hears its own announcements too, and need not look at those rooms.
  const self = randomUUID();

  async function listen(onChange: (code?: string) => void): Promise<void> {
    while (!isStopped) {
      const client = (listener = new pg.Client(settings));
      const ended = new Promise((resolve) =>
        client.on('error', resolve).on('end', () => resolve(undefined)),
      );
      client.on('notification', ({ payload = '' }) => {
        const [code, sender] = payload.split(' ');
        if (sender !== self) onChange(code);
      });
      try {
        await client.connect();
        await client.query(`LISTEN ${CHANNEL}`);
        onChange();
        await ended;
      } catch {
        // The database is down, which requests and the health route report.
      }
      client.end().catch(ignore);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS).unref());
    }
  }

  const dialect = new PostgresDialect({ pool });
  dialect.createAdapter = () => new PoolerSafeAdapter();
  return {
    name: 'postgresql',
    dialect,
    elementsOf: (list) => sql`jsonb_array_elements(${list})`,
    isKeyTaken: (error) => error instanceof pg.DatabaseError && error.code === UNIQUE_VIOLATION,
    announce(codes) {
      const notes = codes.map((code) => `${code} ${self}`);
      pool
        .query('SELECT pg_notify($1, note) FROM unnest($2::text[]) note', [CHANNEL, notes])
        .catch(ignore);
    },
    listen: (onChange) => void listen(onChange),
    stop() {
      isStopped = true;
      listener?.end().catch(ignore);
    },
  };
}

/** The driver would take part of a misplaced password for a host or a database, and then quote it. */
function checkUrl(text: string): void {
  if (/^postgres(ql)?:\/\/[^/?#]*([/?][^@#]*)?$/.test(text)) return;
  throw fault(
    phrase('server.bad-database-url', { example: 'postgres://USER:PASSWORD@HOST/DATABASE' }),
  );
}

function ignore(): void {}
