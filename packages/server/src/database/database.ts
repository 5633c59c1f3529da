import { fault, type RoomGameName } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { Kysely, Migrator, sql } from 'kysely';
import type { Connection } from './connection.ts';
import { migrationsFor, type MoveRow, type RoomRow, type Tables } from './schema.ts';

/** When a room last had a move, or else was opened. The moves' key finds it without a scan. */
const MOVED_AT = sql<string>`coalesce(
  (select made_at from moves where room = rooms.code order by seq desc limit 1),
  started_at
)`;

/** Every query that rooms make. Each write is one statement, durable once it resolves. */
export class Database {
  readonly connection: Connection;
  readonly #db: Kysely<Tables>;

  private constructor(connection: Connection) {
    this.connection = connection;
    this.#db = new Kysely({ dialect: connection.dialect });
  }

  /** Brings the tables up to date. A database from a newer version is refused, and left as it is. */
  static async open(connection: Connection): Promise<Database> {
    const database = new Database(connection);
    const provider = { getMigrations: () => Promise.resolve(migrationsFor(connection.name)) };
    const { error } = await new Migrator({ db: database.#db, provider }).migrateToLatest();
    if (error === undefined) return database;
    await database.close();
    const isNewer =
      error instanceof Error && /executed migration .* is missing/.test(error.message);
    throw isNewer ? fault(phrase('server.newer-database')) : (error as Error);
  }

  /** Returns false if the code is taken. */
  async addRoom(room: RoomRow): Promise<boolean> {
    const insert = this.#db.insertInto('rooms').values(room);
    const result = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
    return result.numInsertedOrUpdatedRows === 1n;
  }

  findRoom(code: string): Promise<RoomRow | undefined> {
    return this.#db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
  }

  /** How many rooms there are, or how many have been opened or had a move since a time. */
  async countRooms(since?: string): Promise<number> {
    const select = this.#db.selectFrom('rooms').select(({ fn }) => fn.countAll().as('count'));
    const wanted = since === undefined ? select : select.where(MOVED_AT, '>=', since);
    return Number((await wanted.executeTakeFirstOrThrow()).count);
  }

  /** Returns false if another process has taken the move's place, or made the same move. */
  async addMove(move: MoveRow): Promise<boolean> {
    const insert = this.#db.insertInto('moves').values(move);
    const result = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
    const isAdded = result.numInsertedOrUpdatedRows === 1n;
    if (isAdded) this.connection.announce(move.room);
    return isAdded;
  }

  movesAfter(room: string, seq: number): Promise<MoveRow[]> {
    const select = this.#db.selectFrom('moves').selectAll().where('room', '=', room);
    return select.where('seq', '>', seq).orderBy('seq').execute();
  }

  /** The place of the move that a seat made under this id, if it has. */
  async findMove(room: string, seat: number, id: string): Promise<number | undefined> {
    const select = this.#db.selectFrom('moves').select('seq').where('room', '=', room);
    return (await select.where('seat', '=', seat).where('move_id', '=', id).executeTakeFirst())
      ?.seq;
  }

  /** Of the rooms with no move since a time, deletes those of `games`, and all but `kept` others. */
  async deleteQuiet(since: string, games: readonly RoomGameName[], kept: number): Promise<void> {
    const quiet = this.#db.deleteFrom('rooms').where(MOVED_AT, '<', since);
    await quiet.where('game', 'in', games).execute();
    const latest = this.#db
      .selectFrom('rooms')
      .select('code')
      .where(MOVED_AT, '<', since)
      .orderBy(MOVED_AT, 'desc')
      .limit(kept);
    // eslint-disable-next-line no-restricted-syntax -- It is SQL.
    await quiet.where('code', 'not in', latest).execute();
  }

  close(): Promise<void> {
    this.connection.stop();
    return this.#db.destroy();
  }
}
