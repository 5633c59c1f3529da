import { fault, type RoomGameName } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { Kysely, Migrator, sql, type InsertQueryBuilder, type InsertResult } from 'kysely';
import type { Connection } from './connection.ts';
import { lookout } from './lookout.ts';
import { moveWriter, type NextMoves } from './move-writer.ts';
import { migrationsFor } from './schema.ts';
import type { HandoverRow, MoveRow, PassRow, PictureRow, RoomRow, Tables } from './schema.ts';

/** When a room last had a move, or else was opened. The moves' key finds it without a scan. */
const MOVED_AT = sql<string>`coalesce(
  (select made_at from moves where room = rooms.code order by seq desc limit 1),
  opened_at,
  started_at
)`;

/** SQLite keeps a prepared statement for each size of batch, so there must be few sizes. */
const MOVES_AT_ONCE = 100;

/** Every query that rooms make. Each write is all or nothing, and durable once it resolves. */
export class Database {
  readonly connection: Connection;
  readonly #db: Kysely<Tables>;
  readonly #write: ReturnType<typeof moveWriter>;
  readonly #hasMoreMoves: ReturnType<typeof lookout>;
  readonly #hasMoreHandovers: ReturnType<typeof lookout>;

  private constructor(connection: Connection) {
    this.connection = connection;
    this.#db = new Kysely({ dialect: connection.dialect });
    this.#write = moveWriter(this.#db, connection);
    this.#hasMoreMoves = lookout(this.#db, connection, 'moves');
    this.#hasMoreHandovers = lookout(this.#db, connection, 'handovers');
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

  /** Adds a room with the moves that its game has had. Returns false if the code is taken. */
  addRoom(room: RoomRow, moves: readonly MoveRow[]): Promise<boolean> {
    const add = async (db: Kysely<Tables>): Promise<boolean> => {
      if (!(await isInserted(db.insertInto('rooms').values(room)))) return false;
      for (let from = 0; from < moves.length; from += MOVES_AT_ONCE) {
        const batch = moves.slice(from, from + MOVES_AT_ONCE);
        await db.insertInto('moves').values(batch).execute();
      }
      return true;
    };
    return moves.length === 0 ? add(this.#db) : this.#db.transaction().execute(add);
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

  /** Returns false if another process has taken the first move's place, or handed a seat over. */
  addMoves(moves: NextMoves): Promise<boolean> {
    return this.#write(moves);
  }

  async movesAfter(room: string, seq: number): Promise<MoveRow[]> {
    if (!(await this.#hasMoreMoves([room, seq]))) return [];
    const select = this.#db.selectFrom('moves').selectAll().where('room', '=', room);
    return select.where('seq', '>', seq).orderBy('seq').execute();
  }

  /** Replaces a seat's pass of this kind. Returns false if the room has had a later hand-over. */
  async putPass({ room, seat, kind, pass_hash, turn }: PassRow): Promise<boolean> {
    const { numAffectedRows } = await sql`
      insert into passes (room, seat, kind, pass_hash, turn)
      select ${room}, ${seat}, ${kind}, ${pass_hash}, ${turn}
      where not exists (select 1 from handovers where room = ${room} and turn > ${turn})
      on conflict (room, seat, kind) do update set pass_hash = excluded.pass_hash, turn = excluded.turn
    `.execute(this.#db);
    return numAffectedRows === 1n;
  }

  findPass(room: string, hash: string): Promise<PassRow | undefined> {
    const select = this.#db.selectFrom('passes').selectAll().where('room', '=', room);
    return select.where('pass_hash', '=', hash).executeTakeFirst();
  }

  /** Returns false if another process has taken the turn, or the pass has been replaced. */
  async addHandover({ room, turn, pass_hash, token_hash }: HandoverRow): Promise<boolean> {
    const { numAffectedRows } = await sql`
      insert into handovers (room, turn, seat, pass_hash, token_hash)
      select room, ${turn}, seat, pass_hash, ${token_hash} from passes
      where room = ${room} and pass_hash = ${pass_hash}
      on conflict do nothing
    `.execute(this.#db);
    const isAdded = numAffectedRows === 1n;
    if (isAdded) this.connection.announce([room]);
    return isAdded;
  }

  async handoversAfter(room: string, turn: number): Promise<HandoverRow[]> {
    if (!(await this.#hasMoreHandovers([room, turn]))) return [];
    const select = this.#db.selectFrom('handovers').selectAll().where('room', '=', room);
    return select.where('turn', '>', turn).orderBy('turn').execute();
  }

  async addPicture(picture: PictureRow): Promise<void> {
    await isInserted(this.#db.insertInto('pictures').values(picture));
  }

  async findPicture(room: string, id: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const select = this.#db.selectFrom('pictures').select('bytes').where('room', '=', room);
    const row = await select.where('id', '=', id).executeTakeFirst();
    // SQLite's driver gives a bare `ArrayBuffer`.
    return row && new Uint8Array(row.bytes);
  }

  async listPictures(room: string): Promise<string[]> {
    const select = this.#db.selectFrom('pictures').select('id').where('room', '=', room);
    return (await select.execute()).map(({ id }) => id);
  }

  /** How many bytes of pictures a room has, or else all rooms. */
  async measurePictures(room?: string): Promise<number> {
    const select = this.#db.selectFrom('pictures').select(({ fn }) => fn.sum('size').as('bytes'));
    const wanted = room === undefined ? select : select.where('room', '=', room);
    return Number((await wanted.executeTakeFirstOrThrow()).bytes);
  }

  async deletePicture(room: string, id: string): Promise<void> {
    await this.#db.deleteFrom('pictures').where('room', '=', room).where('id', '=', id).execute();
  }

  /** Deletes the pictures of the rooms with no move since a time, but for one room's. */
  async deleteQuietPictures(since: string, spared: string): Promise<void> {
    const others = this.#db.selectFrom('rooms').select('code').where('code', '!=', spared);
    const quiet = others.where(MOVED_AT, '<', since);
    await this.#db.deleteFrom('pictures').where('room', 'in', quiet).execute();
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

/** Inserts a row, unless its key is taken. */
async function isInserted<Table extends keyof Tables>(
  insert: InsertQueryBuilder<Tables, Table, InsertResult>,
): Promise<boolean> {
  const [result] = await insert.onConflict((conflict) => conflict.doNothing()).execute();
  return (result as InsertResult).numInsertedOrUpdatedRows === 1n;
}
