import { createHash } from 'node:crypto';
import { replay } from '@parlour/engine';
import { matchGame } from '@parlour/engine/internal/bulls-and-cows';
import { auditNight, nightGame } from '@parlour/engine/internal/night';
import { Migrator, sql } from 'kysely';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import FIRST from '../fixtures/database.v1.json' with { type: 'json' };
import SECOND from '../fixtures/database.v2.json' with { type: 'json' };
import FOURTH from '../fixtures/database.v4.json' with { type: 'json' };
import FIFTH from '../fixtures/database.v5.json' with { type: 'json' };
import { migrationsFor } from '../src/database/schema.ts';
import { ORIGIN, storage } from './hall.ts';

const NEWER = { status: 409, error: { code: 'newer' } };

/** A database as an earlier schema left it. `open` gives its room from a new server. */
async function stored(schema, { rooms, moves, passes, handovers, pictures = [] }) {
  const { db, serve } = await storage();
  const migrations = migrationsFor(inject('postgres') ? 'postgresql' : 'sqlite');
  await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateTo(schema);
  await db.insertInto('rooms').values(rooms).execute();
  await db.insertInto('moves').values(moves).execute();
  if (passes) await db.insertInto('passes').values(passes).execute();
  if (handovers) await db.insertInto('handovers').values(handovers).execute();
  for (const { bytes, ...picture } of pictures)
    await db
      .insertInto('pictures')
      .values({ ...picture, bytes: Buffer.from(bytes, 'hex') })
      .execute();
  const options = { now: () => new Date('2026-12-02T12:00:00Z'), log() {} };
  return {
    db,
    serve: () => serve(options),
    open: () => serve(options).room({ code: rooms[0].code, token: 'host' }),
  };
}

const laterMove = ({ code }) => ({
  room: code,
  seq: 1,
  seat: 0,
  text: 'dance',
  turn: 0,
  version: nightGame.version + 1,
  made_at: new Date().toISOString(),
});

test('a night of the first schema opens with its tokens, plays on, and passes its audit', async () => {
  const room = (await stored('001-rooms-and-moves', FIRST)).open();
  expect((await room.get('guest')).view).toMatchObject({
    you: { name: 'Ann', serials: [9996] },
    called: [17],
  });
  expect((await room.move('call', { id: 'first' })).seq).toBe(2);
  expect((await room.move('close')).seq).toBe(3);
  const file = await room.record();
  expect(file.record.version).toBe(nightGame.version);
  expect(file.record.moves.map(({ version = nightGame.version }) => version)).toEqual([
    1,
    1,
    nightGame.version,
  ]);
  expect(auditNight(JSON.stringify(file))).toMatchObject({
    ok: true,
    value: { sound: true },
  });
});

test.each([
  ['001-rooms-and-moves', FIRST],
  ['002-versions-of-moves', SECOND],
])('a room of schema %s can be handed over', async (schema, fixture) => {
  const { open } = await stored(schema, fixture);
  const { token } = await open().redeem((await open().issue()).pass);
  const seats = await Promise.all([token, 'guest', 'host'].map(open().get));
  expect(seats.map(({ seat, error }) => seat ?? error.code)).toEqual([0, 1, 'seat-moved']);
});

test('stored passes and hand-overs keep their meaning', async () => {
  const room = (await stored('004-turns-of-moves', FOURTH)).open();
  expect((await room.get('first host')).error.code).toBe('seat-moved');
  expect((await room.move('call', { id: 'first' })).seq).toBe(1);
  const taken = [];
  for (const letter of 'AB') taken.push(await room.redeem(letter.repeat(16)));
  expect(taken.map(({ seat, error }) => seat ?? error.code)).toEqual(['pass-used', 0]);
});

test('a room from before there were pictures takes them', async () => {
  const { serve, open } = await stored('004-turns-of-moves', FOURTH);
  const file = Buffer.from('ffd8ffe000', 'hex');
  const picture = `${createHash('sha256').update(file).digest('hex').slice(0, 32)}.jpg`;
  const items = [...'abcdefghi'].map((face) => ({ face, picture }));
  await open().move(`plan ${JSON.stringify([{ deck: { items } }])}`);
  const path = `/rooms/M0VED3/pictures/${picture}`;
  expect((await serve().ask(path, { method: 'PUT', token: 'host', file })).status).toBe(200);
  const sent = await serve().fetch(`${ORIGIN}/api${path}`);
  expect(Buffer.from(await sent.arrayBuffer())).toEqual(file);
});

test('a stored room keeps its deck and its pictures', async () => {
  const { serve, open } = await stored('005-pictures', FIFTH);
  const [{ room, id, bytes }] = FIFTH.pictures;
  const { called, deck } = (await open().get('host')).view;
  expect(deck.items[called[0] - 1]).toEqual({ face: 'cat', picture: id });
  const sent = await serve().fetch(`${ORIGIN}/api/rooms/${room}/pictures/${id}`);
  expect(Buffer.from(await sent.arrayBuffer()).toString('hex')).toBe(bytes);
});

test('each move keeps the meaning of its version, in the room and in its record', async () => {
  const { db, open } = await stored('002-versions-of-moves', SECOND);
  await open().move('leave');
  // Only version 1 seats a player whose name shows nothing.
  expect((await open().get('guest')).view.sides).toMatchObject([
    { name: 'Ann' },
    { name: 'Player 2' },
  ]);
  expect(await db.selectFrom('moves').select('version').where('seq', '=', 3).execute()).toEqual([
    { version: matchGame.version },
  ]);
  const record = await open().record();
  expect(record.version).toBe(matchGame.version);
  expect(record.moves[0]).toEqual({ by: 1, text: 'join \u3164', version: 1 });
  expect(replay(matchGame, record).value.state.names).toEqual(['Ann', 'Player 2']);
});

test("a room's settings are read under the version that opened it", async () => {
  const parseConfig = vi.spyOn(matchGame, 'parseConfig');
  onTestFinished(() => parseConfig.mockRestore());
  await (await stored('002-versions-of-moves', SECOND)).open().get();
  expect(parseConfig.mock.calls).toEqual([[JSON.parse(SECOND.rooms[0].config), 1]]);
});

test('a migration that is cut off before it is noted leaves nothing, and runs again', async () => {
  const { db, open } = await stored('001-rooms-and-moves', FIRST);
  await sql`alter table kysely_migration rename to noted`.execute(db);
  await sql`create table kysely_migration (name text check (name < '002'), timestamp text)`.execute(
    db,
  );
  await sql`insert into kysely_migration select * from noted`.execute(db);
  expect((await open().get()).status).toBe(503);
  expect(await db.selectFrom('moves').selectAll().orderBy('seq').execute()).toEqual(FIRST.moves);
  await sql`drop table kysely_migration`.execute(db);
  await sql`alter table noted rename to kysely_migration`.execute(db);
  expect((await open().get()).view.called).toEqual([17]);
});

test.runIf(inject('postgres'))('a process of an earlier schema can add no move', async () => {
  const { db, open } = await stored('001-rooms-and-moves', FIRST);
  await open().get();
  const move = { ...FIRST.moves[1], seq: 3, move_id: 'second' };
  await expect(db.insertInto('moves').values(move).execute()).rejects.toThrow('"version"');
  const versioned = db.insertInto('moves').values({ ...move, version: 2 });
  await expect(versioned.execute()).rejects.toThrow('"turn"');
});

test.each([{ version: nightGame.version + 1 }, { game: 'chess' }])(
  'a room opened with %o is refused as newer',
  async (change) => {
    const { db, serve } = await storage();
    const room = await serve().open();
    await db.updateTable('rooms').set(change).execute();
    expect(await room.get(room.token)).toMatchObject(NEWER);
  },
);

test('a room that gains a newer move ends its streams, and is refused as newer', async () => {
  const { db, serve } = await storage();
  const room = await serve().open();
  const stream = await room.stream();
  await db.insertInto('moves').values(laterMove(room)).execute();
  const replies = [room.get(), room.move('call'), room.join('Ann'), room.record()];
  for (const reply of replies) expect(await reply).toMatchObject(NEWER);
  expect(await serve().room(room).get()).toMatchObject(NEWER);
  expect(await stream.text()).toMatch(/^id: 0\n/);
  expect(await db.selectFrom('moves').select('text').execute()).toEqual([{ text: 'dance' }]);
});

test('a move that loses its place to a newer one is refused as newer', async () => {
  const { db, serve } = await storage();
  const room = await serve().open();
  await room.get();
  await db.insertInto('moves').values(laterMove(room)).execute();
  expect(await room.move('call')).toMatchObject(NEWER);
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
