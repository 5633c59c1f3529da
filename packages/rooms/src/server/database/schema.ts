import type { Kysely, Migration } from 'kysely';
import type { RoomGameName } from '../../protocol.ts';

/** The head of a room's record. It never changes. */
export interface RoomRow {
  readonly code: string;
  readonly game: RoomGameName;
  /** The version of the game's stored format. */
  readonly version: number;
  readonly record_id: string;
  /** As JSON. */
  readonly config: string;
  readonly seed: string;
  readonly host_token_hash: string;
  /** Times are ISO 8601 in UTC, which sorts as text in both databases. */
  readonly started_at: string;
}

/** One move. Everything that a move changes is in its one row, so it needs no transaction. */
export interface MoveRow {
  readonly room: string;
  /** Counted from 1, without gaps. Being the key, it puts racing moves in one order. */
  readonly seq: number;
  readonly seat: number;
  readonly text: string;
  /** The client's id for the move. A join's is as secret as its token, and is not stored. */
  readonly move_id: string | null;
  /** The token that a join was given. */
  readonly token_hash: string | null;
  readonly made_at: string;
}

/** The tables, for Kysely. */
export interface Tables {
  readonly rooms: RoomRow;
  readonly moves: MoveRow;
}

/** Run in the order of their names. A released one is never edited; add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-rooms-and-moves': {
    async up({ schema }: Kysely<unknown>) {
      // SQLite runs this outside a transaction, so it must be safe to repeat after a kill.
      await schema
        .createTable('rooms')
        .ifNotExists()
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('game', 'text', (column) => column.notNull())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('record_id', 'text', (column) => column.notNull())
        .addColumn('config', 'text', (column) => column.notNull())
        .addColumn('seed', 'text', (column) => column.notNull())
        .addColumn('host_token_hash', 'text', (column) => column.notNull())
        .addColumn('started_at', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('moves')
        .ifNotExists()
        .addColumn('room', 'text', (column) =>
          column.notNull().references('rooms.code').onDelete('cascade'),
        )
        .addColumn('seq', 'integer', (column) => column.notNull())
        .addColumn('seat', 'integer', (column) => column.notNull())
        .addColumn('text', 'text', (column) => column.notNull())
        .addColumn('move_id', 'text')
        .addColumn('token_hash', 'text')
        .addColumn('made_at', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('moves_key', ['room', 'seq'])
        .addUniqueConstraint('moves_once', ['room', 'seat', 'move_id'])
        .execute();
    },
  },
};
