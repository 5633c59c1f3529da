import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { emptyDatabase, startPostgres } from '../packages/server/tests/postgres.ts';
import { listen, range, scratchFolder, serve, until } from './hall.ts';

vi.setConfig({ testTimeout: 900_000, hookTimeout: 300_000 });

const WRITERS = 4;

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.remove());

const onPostgres = async () => ({ DATABASE_URL: await emptyDatabase(postgres.url) });

test.each([
  ['SQLite', 21, async () => ({})],
  ['PostgreSQL', 4, onPostgres],
])('on %s, %i kills in mid-game lose and double nothing', async (name, kills, database) => {
  const settings = { data: scratchFolder(), env: await database() };
  let server = await serve(settings);
  expect(server.output()).toContain(`Rooms are kept in ${name}`);
  const pass = await server.open();
  /** Each move's id and place. But for one call a round, a move's text tells it from every other. */
  const acknowledged = new Map();
  const textOf = (id) => (id.startsWith('call') ? 'call' : `show ${id}`);
  const unanswered = [];
  let made = 0;

  for (let round = 0; round < kills; round++) {
    const room = server.room(pass);
    const events = listen(await room.stream());
    let untilKill = 2 + (round % 7);
    const write = async (id) => {
      for (; ; id = `${++made}`) {
        const reply = await room.move(textOf(id), id).catch(() => undefined);
        if (!reply) return unanswered.push(id);
        expect(reply.status).toBe(200);
        acknowledged.set(id, reply.seq);
        if (--untilKill === 0) process.kill(server.pid, 'SIGKILL');
      }
    };
    await Promise.all([`call ${round}`, ...range(2, WRITERS).map(() => `${++made}`)].map(write));
    await server.stop('SIGKILL');

    server = await serve(settings);
    const revived = server.room(pass);
    const told = [...acknowledged.values(), ...events.map(({ seq }) => seq)];
    expect((await revived.get()).seq).toBeGreaterThanOrEqual(Math.max(...told));
    // A move whose reply was lost may or may not be stored, and its sender tries again.
    for (const id of unanswered.splice(0)) {
      acknowledged.set(id, (await revived.move(textOf(id), id)).seq);
    }
  }

  const room = server.room(pass);
  expect((await room.move('call', 'call 0')).seq).toBe(acknowledged.get('call 0'));
  expect((await room.get()).view.called).toHaveLength(kills);
  await room.move('close');
  const inOrder = [...acknowledged].sort(([, one], [, other]) => one - other);
  expect(inOrder.map(([, seq]) => seq)).toEqual(range(1, made + kills));
  expect((await room.record()).record.moves.map(({ text }) => text)).toEqual([
    ...inOrder.map(([id]) => textOf(id)),
    'close',
  ]);
});

test('two processes give racing moves one order, and recover from a database crash', async () => {
  const env = await onPostgres();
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
