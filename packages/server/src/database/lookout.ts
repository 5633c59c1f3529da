import { sql, type Kysely } from 'kysely';
import { inGroups } from '../groups.ts';
import type { Connection } from './connection.ts';
import type { Tables } from './schema.ts';

type Place = readonly [room: string, count: number];

/** The column that counts each room's rows from 1, without gaps. */
const COUNTERS = { moves: 'seq', handovers: 'turn' };

/**
 * Gives a function that tells whether a room has more than `count` rows in a table. Every look at a
 * room asks this, and the answer is nearly always no, so all rooms that are waiting share a query.
 */
export function lookout(
  db: Kysely<Tables>,
  connection: Connection,
  table: keyof typeof COUNTERS,
): (place: Place) => Promise<boolean> {
  return inGroups<Place, boolean>(async (places) => {
    const sent = JSON.stringify(places.map((place, asker) => [...place, asker]));
    const { rows } = await sql<{ asker: number }>`
      select cast(value ->> 2 as integer) as asker from ${connection.elementsOf(sent)}
      where exists (
        select 1 from ${sql.table(table)}
        where room = value ->> 0 and ${sql.ref(COUNTERS[table])} = cast(value ->> 1 as integer) + 1
      )
    `.execute(db);
    const behind = new Set(rows.map(({ asker }) => asker));
    return places.map((_, asker) => behind.has(asker));
  });
}
