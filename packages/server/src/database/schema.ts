import type { CreateTableBuilder, Kysely, Migration } from 'kysely';
import type { PassKind, RoomGameName } from '@parlour/engine/internal/shared';
import type { Connection } from './connection.ts';

/** PostgreSQL cannot store other text, and a move must replay as it was played. */
export const STORABLE = /^[^\0\p{Surrogate}]*$/u;

/** The head of a room's record. It never changes. */
export interface RoomRow {
  readonly code: string;
  readonly game: RoomGameName;
  /** The game's version when the room was opened, under which its config is read. */
  readonly version: number;
  readonly record_id: string;
  /** As JSON. */
  readonly config: string;
  readonly seed: string;
  readonly host_token_hash: string;
  /** Times are ISO 8601 in UTC, which sorts as text in both databases. */
  readonly started_at: string;
  /** Set if the game began before its room did. */
  readonly opened_at: string | null;
}

/** One move. Everything that a move changes is in its one row, so it needs no transaction. */
export interface MoveRow {
  readonly room: string;
  /** Counted from 1, without gaps. Being the key, it puts racing moves in one order. */
  readonly seq: number;
  readonly seat: number;
  /** That of the hand-over which gave its player the seat, or 0. */
  readonly turn: number;
  readonly text: string;
  /** The game's version when the move was made. The latest move's is the room's. */
  readonly version: number;
  /**
   * The client's id for the move, after any `turn`. A join's is as secret as
   * its token, and is not stored.
   */
  readonly move_id: string | null;
  /** The token that a join was given. */
  readonly token_hash: string | null;
  readonly made_at: string;
}

/** A seat's latest pass of one kind. It has been used once a hand-over names it. */
export interface PassRow {
  readonly room: string;
  readonly seat: number;
  readonly kind: PassKind;
  readonly pass_hash: string;
  /** How many hand-overs the room had had when it was issued. */
  readonly turn: number;
}

/** A used pass. A seat's latest hand-over holds the only token that it answers to. */
export interface HandoverRow {
  readonly room: string;
  /** Counted from 1, without gaps. Being the key, it puts racing passes in one order. */
  readonly turn: number;
  readonly seat: number;
  readonly pass_hash: string;
  readonly token_hash: string;
}

/** A picture that a room's host has sent. */
export interface PictureRow {
  readonly room: string;
  /** A hash of its bytes, with its kind's extension. */
  readonly id: string;
  /** In bytes. It is indexed, so that adding the sizes up reads no picture. */
  readonly size: number;
  readonly bytes: Uint8Array;
}

export interface Tables {
  readonly rooms: RoomRow;
  readonly moves: MoveRow;
  readonly passes: PassRow;
  readonly handovers: HandoverRow;
  readonly pictures: PictureRow;
}

/** Run in one transaction, in the order of their names. A released one is never edited; add another. */
export const migrationsFor = (database: Connection['name']): Record<string, Migration> => ({
  '001-rooms-and-moves': {
    async up({ schema }: Kysely<unknown>) {
      // The first release ran this outside a transaction, so a kill may have left it half done.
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
  '002-versions-of-moves': {
    async up({ schema }: Kysely<unknown>) {
      const moves = schema.alterTable('moves');
      await moves
        .addColumn('version', 'integer', (column) => column.notNull().defaultTo(1))
        .execute();
      // An older process that is still running would add moves judged by its own rules.
      if (database === 'postgresql')
        await moves.alterColumn('version', (column) => column.dropDefault()).execute();
    },
  },
  '003-passes': {
    async up({ schema }: Kysely<unknown>) {
      const tableOfPasses = (name: string): CreateTableBuilder<string, string> =>
        schema
          .createTable(name)
          .addColumn('room', 'text', (column) =>
            column.notNull().references('rooms.code').onDelete('cascade'),
          )
          .addColumn('seat', 'integer', (column) => column.notNull())
          .addColumn('pass_hash', 'text', (column) => column.notNull())
          .addColumn('turn', 'integer', (column) => column.notNull());
      await tableOfPasses('passes')
        .addColumn('kind', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('passes_key', ['room', 'seat', 'kind'])
        .execute();
      await tableOfPasses('handovers')
        .addColumn('token_hash', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('handovers_key', ['room', 'turn'])
        .execute();
      await schema.alterTable('rooms').addColumn('opened_at', 'text').execute();
    },
  },
  '004-turns-of-moves': {
    async up({ schema }: Kysely<unknown>) {
      const moves = schema.alterTable('moves');
      await moves.addColumn('turn', 'integer', (column) => column.notNull().defaultTo(0)).execute();
      // An older process that is still running would take moves from a token that has been replaced.
      if (database === 'postgresql')
        await moves.alterColumn('turn', (column) => column.dropDefault()).execute();
    },
  },
  '005-pictures': {
    async up({ schema }: Kysely<unknown>) {
      const binary = database === 'postgresql' ? 'bytea' : 'blob';
      await schema
        .createTable('pictures')
        .addColumn('room', 'text', (column) =>
          column.notNull().references('rooms.code').onDelete('cascade'),
        )
        .addColumn('id', 'text', (column) => column.notNull())
        .addColumn('size', 'integer', (column) => column.notNull())
        .addColumn('bytes', binary, (column) => column.notNull())
        .addPrimaryKeyConstraint('pictures_key', ['room', 'id'])
        .execute();
      await schema.createIndex('pictures_sizes').on('pictures').columns(['room', 'size']).execute();
    },
  },
});
