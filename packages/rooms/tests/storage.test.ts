import { Migrator } from 'kysely';
import { expect, inject, test } from 'vitest';
import STORED from '../fixtures/database.v1.json' with { type: 'json' };
import { MIGRATIONS } from '../src/server/database/schema.ts';
import { storage, until } from './hall.ts';

const daysAfter = (time, days) => new Date(new Date(time).getTime() + days * 86_400_000);

test('the health route names the database', async () => {
  const { database } = await (await storage()).serve().ask('/health');
  expect(database).toBe(inject('postgres') ? 'postgresql' : 'sqlite');
});

test('a room of the first schema opens, with its tokens', async () => {
  const { db, serve } = await storage();
  await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo(
    '001-rooms-and-moves',
  );
  await db.insertInto('rooms').values(STORED.rooms).execute();
  await db.insertInto('moves').values(STORED.moves).execute();
  const room = serve({ now: () => daysAfter(STORED.moves.at(-1).made_at, 1) }).room({
    code: 'K7M2QX',
    token: 'host',
  });
  expect((await room.get('guest')).view).toMatchObject({
    you: { name: 'Ann', serials: [9996] },
    called: [17],
  });
  expect([(await room.move('call', { id: 'first' })).seq, (await room.move('call')).seq]).toEqual([
    2, 3,
  ]);
});

test('a database from a newer version is refused, and left as it is', async () => {
  const { db, serve } = await storage();
  const room = await serve().open();
  await db
    .insertInto('kysely_migration')
    .values({ name: '999-later', timestamp: '2099-01-01T00:00:00.000Z' })
    .execute();
  const faults = [];
  const older = serve({ log: (fault) => faults.push(fault) });
  expect([(await older.ask('/health')).status, (await older.room(room).get()).status]).toEqual([
    503, 503,
  ]);
  expect(faults).toEqual([expect.stringContaining('made by a newer version')]);
  expect((await room.get()).status).toBe(200);
});

test('a room expires a week after its last move, and is then deleted', async () => {
  const { db, serve } = await storage();
  const start = new Date();
  let now = start;
  const hall = serve({ now: () => now });
  const [idle, busy] = [await hall.open(), await hall.open()];
  await idle.move('call');
  now = daysAfter(start, 6);
  await busy.move('call');
  now = daysAfter(start, 7.1);
  expect([(await idle.get()).status, (await busy.get()).status]).toEqual([404, 200]);
  await serve({ now: () => now }).ask('/health');
  await until(async () => (await db.selectFrom('rooms').selectAll().execute()).length === 1);
  expect(await db.selectFrom('moves').select('room').execute()).toEqual([{ room: busy.code }]);
});
