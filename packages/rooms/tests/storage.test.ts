import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { Database } from '../src/server/database/database.ts';
import { RoomServer } from '../src/server/server.ts';
import { ORIGIN, server, storage, until } from './hall.ts';

const daysAfter = (time, days) => new Date(new Date(time).getTime() + days * 86_400_000);

test('the health route names the database', async () => {
  const { database } = await (await storage()).serve().ask('/health');
  expect(database).toBe(inject('postgres') ? 'postgresql' : 'sqlite');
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

test('the streams of a room that expires are ended', async () => {
  let now = new Date();
  const room = await (await server({ now: () => now })).open();
  const stream = await room.stream();
  now = daysAfter(now, 8);
  expect(await stream.text()).toMatch(/^id: 0\n/);
});

test('a hall that comes back after a restart has its history read once', async () => {
  const { serve } = await storage();
  const room = await serve().open();
  for (let call = 0; call < 30; call++) await room.move('call');
  const reads = vi.spyOn(Database.prototype, 'movesAfter');
  onTestFinished(() => reads.mockRestore());
  const again = serve().room(room);
  const replies = await Promise.all(Array.from({ length: 50 }, () => again.get()));
  expect(new Set(replies.map(({ seq }) => seq))).toEqual(new Set([30]));
  expect(reads.mock.settledResults.flatMap(({ value }) => value)).toHaveLength(30);
});

test.each([
  'postgres://ann:1/hunter2@127.0.0.1/rooms',
  'postgres://ann:hunter2#@127.0.0.1/rooms',
  'host=127.0.0.1 password=hunter2',
])('the address %s is refused without being quoted', async (databaseUrl) => {
  const faults = [];
  const rooms = new RoomServer({ dataFolder: '', databaseUrl, log: (fault) => faults.push(fault) });
  expect((await rooms.handle(new Request(`${ORIGIN}/api/health`), '')).status).toBe(503);
  expect(faults).toEqual([expect.stringContaining('DATABASE_URL must look like')]);
  expect(faults[0]).not.toContain('hunter2');
});
