import { sql, type Kysely } from 'kysely';
import { inGroups } from '../groups.ts';
import type { Connection } from './connection.ts';
import type { MoveRow, Tables } from './schema.ts';

/** The next moves of one room, which are stored together or not at all. */
export interface NextMoves {
  readonly rows: readonly MoveRow[];
  /** How many hand-overs the room had had when they were judged. */
  readonly turn: number;
}

const COLUMNS = Object.entries({
  room: 'text',
  seq: 'integer',
  seat: 'integer',
  turn: 'integer',
  text: 'text',
  version: 'integer',
  move_id: 'text',
  token_hash: 'text',
  made_at: 'text',
} satisfies Record<keyof MoveRow, string>) as [keyof MoveRow, string][];

/** Each row is sent as a list: its room's first new place, the hand-overs known, and its columns. */
const NAMES = sql.raw(COLUMNS.map(([name]) => name).join(', '));
const VALUES = sql.raw(
  COLUMNS.map(([, type], index) => `cast(value ->> ${index + 2} as ${type})`).join(', '),
);
const IS_NEXT = sql.raw(`
  not exists (select 1 from moves where room = value ->> 2 and seq = cast(value ->> 0 as integer))
  and not exists (
    select 1 from handovers where room = value ->> 2 and turn > cast(value ->> 1 as integer)
  )`);

/**
 * Gives a function that stores a room's next moves, and tells whether they were still the next. All
 * rooms that are waiting share one statement, and so one flush to disk. It opens no transaction,
 * which a process that hung could leave holding a room.
 */
export function moveWriter(
  db: Kysely<Tables>,
  connection: Connection,
): (moves: NextMoves) => Promise<boolean> {
  async function insert(group: readonly NextMoves[]): Promise<boolean[]> {
    // In one order, two processes' groups cannot each wait for the other.
    const sent = group
      .toSorted((one, other) => (roomOf(one) < roomOf(other) ? -1 : 1))
      .flatMap(({ rows, turn }) =>
        rows.map((row) => [rows[0]!.seq, turn, ...COLUMNS.map(([name]) => row[name])]),
      );
    const { rows } = await sql<Pick<MoveRow, 'room'>>`
      insert into moves (${NAMES})
      select ${VALUES} from ${connection.elementsOf(JSON.stringify(sent))} where ${IS_NEXT}
      returning room
    `.execute(db);
    const rooms = new Set(rows.map(({ room }) => room));
    if (rooms.size > 0) connection.announce([...rooms]);
    return group.map((moves) => rooms.has(roomOf(moves)));
  }

  /** The statement cannot see a move that is being stored at the same instant, but the key can. */
  async function insertAlone(moves: NextMoves): Promise<boolean> {
    try {
      return (await insert([moves]))[0]!;
    } catch (error) {
      if (connection.isKeyTaken(error)) return false;
      throw error;
    }
  }

  return inGroups<NextMoves, boolean>(async (group) => {
    // A room that left the cache while in use may be here twice.
    const canShare = group.length > 1 && new Set(group.map(roomOf)).size === group.length;
    const stored = canShare && (await insert(group).catch(() => undefined));
    // One room's failure must not be another's.
    return stored || group.map(insertAlone);
  });
}

function roomOf({ rows }: NextMoves): string {
  return rows[0]!.room;
}
