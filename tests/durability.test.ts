import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { emptyDatabase, startPostgres } from '../packages/server/tests/postgres.ts';
import { listen, PARLOUR, range, serve, until } from './hall.ts';
import { killAgainAndAgain } from './kills.ts';

vi.setConfig({ testTimeout: 900_000, hookTimeout: 300_000 });

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.remove());

test.each([
  ['SQLite', async () => ''],
  ['PostgreSQL', () => emptyDatabase(postgres.url)],
])('on %s, kills at random moments lose and double nothing', async (seed, database) => {
  const outcome = await killAgainAndAgain(PARLOUR, { url: await database(), kills: 5, seed });
  expect(outcome.acknowledged).toBeGreaterThan(outcome.cutOff);
  expect(outcome.kept).toBe(outcome.acknowledged);
});

test('two processes give racing moves one order, and recover from a database crash', async () => {
  const env = { DATABASE_URL: await emptyDatabase(postgres.url) };
  const servers = await Promise.all([serve({ env }), serve({ env })]);
  const pass = await servers[0].open();
  const sides = servers.map((server) => server.room(pass));
  const streams = await Promise.all(sides.map(async (side) => listen(await side.stream())));
  const health = () =>
    Promise.all(servers.map(async (server) => (await server.ask('/health')).status));

  // The last 15 repeat the first 15, each through the other process.
  const replies = await Promise.all(
    range(0, 39).map((index) => sides[index % 2].move('call', `${index % 25}`)),
  );
  const seqs = replies.map(({ seq }) => seq);
  expect(seqs.slice(0, 25).sort((one, other) => one - other)).toEqual(range(1, 25));
  expect(seqs.slice(25)).toEqual(seqs.slice(0, 15));

  /** Only the first process is asked. By looking every 5 s, the second would take 150 s to hear. */
  const relay = async () => {
    let heard = 0;
    const calls = (async () => {
      for (; heard < 30; heard++) {
        const { seq } = await sides[0].move('call');
        await until(() => streams[1].at(-1).seq === seq);
      }
    })();
    await Promise.all([calls, until(() => heard === 30)]);
  };
  await relay();

  postgres.crash();
  expect(await health()).toEqual([503, 503]);
  expect((await sides[0].move('call', 'during')).error.code).toBe('unavailable');
  postgres.start();
  await until(async () => (await health()).every((status) => status === 200));
  await until(async () => (await sides[0].move('call', 'during')).seq === 56);
  await relay();

  await until(() => streams[0].at(-1).seq === 86);
  expect(streams[0].map(({ called }) => called.length)).toEqual(range(0, 86));
  expect(streams[1]).toEqual(streams[0]);
});
