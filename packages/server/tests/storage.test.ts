import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { Database } from '../src/database/database.ts';
import { RoomServer } from '../src/server.ts';
import { ORIGIN, storage } from './hall.ts';

const daysAfter = (time, days) => new Date(new Date(time).getTime() + days * 86_400_000);

test('the health route names the database', async () => {
  const { database } = await (await storage()).serve().ask('/health');
  expect(database).toBe(inject('postgres') ? 'postgresql' : 'sqlite');
});

/** A database whose clock a test sets. `sweep` starts a server, and waits for what it deletes. */
async function calendar(limits) {
  const { db, serve } = await storage();
  const start = new Date();
  let days = 0;
  const options = { limits, now: () => daysAfter(start, days) };
  const sweeps = vi.spyOn(Database.prototype, 'deleteQuiet');
  onTestFinished(() => sweeps.mockRestore());
  async function sweep() {
    await serve(options).ask('/health');
    await sweeps.mock.results.at(-1).value;
    const rooms = await db.selectFrom('rooms').select('code').execute();
    return new Set(rooms.map(({ code }) => code));
  }
  return { db, hall: serve(options), goToDay: (day) => (days = day), sweep };
}

test('a duel expires a week after its last move, and is then deleted', async () => {
  const { db, hall, goToDay, sweep } = await calendar();
  const [quiet, busy] = [await hall.open({}, 'duel'), await hall.open({}, 'duel')];
  await quiet.move('secret 1234');
  goToDay(6);
  await busy.move('secret 1234');
  goToDay(7.1);
  expect([(await quiet.get()).status, (await busy.get()).status]).toEqual([404, 200]);
  expect(await sweep()).toEqual(new Set([busy.code]));
  expect(await db.selectFrom('moves').select('room').execute()).toEqual([{ room: busy.code }]);
});

test('the streams of a room that expires are ended', async () => {
  const { hall, goToDay } = await calendar();
  const stream = await (await hall.open({}, 'duel')).stream();
  goToDay(8);
  expect(await stream.text()).toMatch(/^id: 0\n/);
});

test('a night outlives a quiet year, whether closed, planned ahead or left open', async () => {
  const { hall, goToDay, sweep } = await calendar();
  const [closed, planned, open] = [await hall.open(), await hall.open(), await hall.open()];
  for (const move of ['call', 'award Ann', 'close']) await closed.move(move);
  for (const move of ['call', 'award Bob']) await open.move(move);
  goToDay(400);
  expect((await sweep()).size).toBe(3);
  expect((await closed.record()).announced[0].winners).toMatchObject([{ name: 'Ann' }]);
  expect((await planned.move('call')).seq).toBe(1);
  expect((await open.get()).view.winners).toMatchObject([{ name: 'Bob' }]);
});

test('quiet nights never block a new room, and past their limit the longest quiet goes', async () => {
  const { hall, goToDay, sweep } = await calendar({ rooms: 3, quietNights: 2 });
  const [first, second, third] = [await hall.open(), await hall.open(), await hall.open()];
  await second.move('call');
  goToDay(1);
  await third.move('call');
  goToDay(2);
  await first.move('call');
  const openDuel = () => hall.ask('/rooms', { body: { game: 'duel' } });
  expect((await openDuel()).status).toBe(429);
  goToDay(10);
  const duels = [await openDuel(), await openDuel(), await openDuel()];
  expect((await openDuel()).status).toBe(429);
  expect(await sweep()).toEqual(new Set([first, third, ...duels].map(({ code }) => code)));
  // This server still holds the deleted night in memory.
  expect([(await second.move('call')).status, (await third.get()).status]).toEqual([404, 200]);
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
