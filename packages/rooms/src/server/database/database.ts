import { Kysely, Migrator } from 'kysely';
import type { Connection } from './connection.ts';
import { migrationsFor, type MoveRow, type RoomRow, type Tables } from './schema.ts';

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
    throw isNewer
      ? new Error('the database was made by a newer version of Parlour')
      : (error as Error);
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

  async countRooms(): Promise<number> {
    const select = this.#db.selectFrom('rooms').select(({ fn }) => fn.countAll().as('count'));
    return Number((await select.executeTakeFirstOrThrow()).count);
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

  /** Deletes the rooms in which nothing has happened since a time, with their moves. */
  async deleteIdle(since: string): Promise<void> {
    const recent = this.#db.selectFrom('moves').select('room').where('made_at', '>=', since);
    await this.#db
      .deleteFrom('rooms')
      .where('started_at', '<', since)
      .where('code', 'not in', recent)
      .execute();
  }

  close(): Promise<void> {
    this.connection.stop();
    return this.#db.destroy();
  }
}
