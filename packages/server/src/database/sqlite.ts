import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql, SqliteAdapter, SqliteDialect } from 'kysely';
import type { Connection } from './connection.ts';

/** SQLite can change tables in a transaction, which Kysely does not use unless told. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** The database in a data folder, for one server process. */
export async function connectSqlite(dataFolder: string): Promise<Connection> {
  // Its native part must be the one installed for this machine, not one bundled by the build.
  const { default: Sqlite } = await import('libsql');
  // The file holds the seeds of draws in progress.
  const folder = join(dataFolder, 'server');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Sqlite(join(folder, 'rooms.db'));
  // Without FULL, a power cut could lose a move that was acknowledged.
  for (const setting of [
    'busy_timeout = 5000',
    'journal_mode = WAL',
    'synchronous = FULL',
    'foreign_keys = ON',
  ]) {
    database.exec(`PRAGMA ${setting}`);
  }
  // Kysely prepares each query afresh, and V8, blind to their native memory, frees them late.
  const prepare = database.prepare.bind(database);
  const statements = new Map<string, ReturnType<typeof prepare>>();
  database.prepare = ((text: string) => {
    if (!statements.has(text)) statements.set(text, prepare(text));
    return statements.get(text)!;
  }) as typeof prepare;
  const dialect = new SqliteDialect({ database });
  dialect.createAdapter = () => new TransactionalAdapter();
  // Recent moves are only in the log beside the file, which people who copy it leave behind.
  const checkpoint = (): void => void database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  process.on('exit', checkpoint);
  const stop = (): void => void process.off('exit', checkpoint);
  return {
    name: 'sqlite',
    dialect,
    elementsOf: (list) => sql`json_each(${list})`,
    // Writers take turns, so each statement sees every key.
    isKeyTaken: () => false,
    announce() {},
    listen() {},
    stop,
  };
}
