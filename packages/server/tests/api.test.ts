import { auditNight } from '@parlour/engine/internal/night';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../src/database/database.ts';
import { listen, server, storage, until } from './hall.ts';

describe('a Bingo room', () => {
  test('is opened, joined, called and claimed, and its record passes an audit', async () => {
    const hall = await server();
    const room = await hall.open();
    const { status, token } = await room.join('Õie');
    expect([status, room.code]).toEqual([201, expect.stringMatching(/^[0-9A-Z]{6}$/)]);
    expect(await room.move('claim', { token })).toMatchObject({
      status: 409,
      error: { code: 'not-won' },
    });
    do await room.move('call');
    while ((await room.move('claim', { token })).status !== 200);

    const { view } = await room.get();
    expect(view.winners).toEqual([
      { prize: 0, serial: 9996, name: 'Õie', wonAt: view.called.length },
    ]);
    const record = (token) => hall.ask(`/rooms/${room.code}/record`, { token });
    expect((await record(room.token)).error.code).toBe('game-open');
    await room.move('close');
    expect([(await record()).status, (await record(token)).status]).toEqual([401, 403]);
    const audit = auditNight(JSON.stringify(await record(room.token)), {
      commitments: [view.commitment],
    });
    expect(audit.value).toMatchObject({
      sound: true,
      games: [{ witnessed: true, called: view.called }],
    });
  });

  test('lets only the host call, and only a holder claim', async () => {
    const hall = await server();
    const [room, other] = [await hall.open(), await hall.open()];
    const [{ token }] = [await room.join('Ann'), await room.join('Bo')];
    const statuses = [
      await room.move('call', { token }),
      await room.move('claim 9995', { token }),
      await room.move('join Cy', { token }),
      await room.move('call', { token: other.token }),
      await room.move('call', { token: '' }),
      await room.get('wrong'),
    ].map(({ status }) => status);
    expect(statuses).toEqual([403, 403, 403, 401, 401, 401]);
  });

  test('can be locked, and a player removed', async () => {
    const room = await (await server()).open();
    const { token } = await room.join('Ann');
    await room.move('lock');
    await room.move('remove 1');
    expect((await room.join('Bo')).error).toEqual({
      code: 'locked',
      message: 'The host has locked this room.',
      id: 'night.join.locked',
    });
    expect((await room.move('claim', { token })).status).toBe(403);
  });
});

describe('moves', () => {
  test('the same id acts once, for each seat', async () => {
    const room = await (await server()).open();
    const replies = await Promise.all(
      [1, 2, 3].map(() => room.move('call', { id: 'a', after: 0 })),
    );
    expect([...replies, await room.move('undo', { id: 'a' })].map(({ seq }) => seq)).toEqual([
      1, 1, 1, 1,
    ]);
    expect((await room.get()).view.called).toHaveLength(1);
    const { token } = await room.join('Ann');
    expect((await room.move('claim', { id: 'a', token })).error.code).toBe('not-won');
  });

  test('a stale one is refused', async () => {
    const room = await (await server()).open();
    await room.move('call');
    expect(await room.move('call', { after: 0 })).toMatchObject({
      status: 409,
      error: { code: 'stale' },
    });
  });

  test('racing through two servers, they get one order and act once each', async () => {
    const { serve } = await storage();
    const [one, two] = [serve(), serve()];
    const room = await one.open();
    const sides = [room, two.room(room)];
    const streams = await Promise.all(sides.map(async (side) => listen(await side.stream())));
    const sent = Array.from({ length: 60 }, (_, index) =>
      sides[index % 2].move('call', { id: `${index % 45}` }),
    );
    const seqs = (await Promise.all(sent)).map(({ seq }) => seq);
    expect(seqs.slice(45)).toEqual(seqs.slice(0, 15));
    expect(new Set(seqs).size).toBe(45);
    await until(() => streams.every((events) => events.at(-1)?.seq === 45));
    expect(streams[0].map(({ id, view }) => [Number(id), view.called.length])).toEqual(
      Array.from({ length: 46 }, (_, seq) => [seq, seq]),
    );
    expect(streams[1]).toEqual(streams[0]);
  });

  test('those that come together are judged in order, and stored in one write with no read', async () => {
    const room = await (await server()).open();
    await room.get();
    const queries = ['addMoves', 'movesAfter', 'handoversAfter'].map((name) =>
      vi.spyOn(Database.prototype, name),
    );
    onTestFinished(() => queries.forEach((query) => query.mockRestore()));
    const replies = await Promise.all([0, 0, 1].map((after) => room.move('call', { after })));
    expect(replies.map(({ seq, error }) => seq ?? error.code)).toEqual([1, 'stale', 2]);
    expect(queries.map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
  });

  test('a process that is behind neither refuses nor stores on what it knew', async () => {
    const { serve } = await storage();
    const room = await serve().open();
    const behind = serve().room(room);
    await behind.get();
    await room.move('call');
    expect((await behind.move('undo', { id: 'a' })).seq).toBe(2);
    // The first of the places that it would take is gone, and the second is free.
    const replies = await Promise.all(['b', 'c'].map((id) => room.move('call', { id })));
    expect(replies.map(({ seq }) => seq)).toEqual([3, 4]);
    await behind.redeem((await behind.issue()).pass);
    expect((await room.move('call')).error.code).toBe('seat-moved');
    expect((await room.get()).seq).toBe(4);
  });

  test("one room's failure spares the others whose moves share its write", async () => {
    const { db, serve } = await storage();
    const hall = serve({ log() {} });
    const rooms = [await hall.open(), await hall.open(), await hall.open()];
    for (const room of rooms) await room.get();
    await db.deleteFrom('rooms').where('code', '=', rooms[1].code).execute();
    const replies = await Promise.all(rooms.map((room) => room.move('call')));
    expect(replies.map(({ seq, status }) => seq ?? status)).toEqual([1, 503, 1]);
  });

  test('racing joins get different cards', async () => {
    const { serve } = await storage();
    const room = await serve().open();
    const sides = [room, serve().room(room)];
    const joined = await Promise.all(
      Array.from({ length: 30 }, (_, index) => sides[index % 2].join(`Guest ${index}`)),
    );
    const seen = await Promise.all(
      joined.map(({ token }, index) => sides[1 - (index % 2)].get(token)),
    );
    expect(seen.map(({ view }) => view.you.name)).toEqual(
      joined.map((_, index) => `Guest ${index}`),
    );
    expect(new Set(seen.flatMap(({ view }) => view.you.serials)).size).toBe(30);
  });

  test('a join that is sent again gets its one seat, through any server and past a lock', async () => {
    const { db, serve } = await storage();
    const hall = serve();
    const room = await hall.open();
    const id = 'too-long-to-be-guessed';
    const sides = [room, serve().room(room), room];
    const replies = await Promise.all(sides.map((side) => side.join('Ann', id)));
    await room.move('lock');
    replies.push(await serve().room(room).join('Ann', id));
    const [{ token }] = replies;
    expect(replies).toEqual(Array(4).fill({ status: 201, token }));
    expect(await room.get(token)).toMatchObject({ seat: 1, view: { players: 1 } });
    expect((await (await hall.open()).join('Ann', id)).token).not.toBe(token);
    expect(JSON.stringify(await db.selectFrom('moves').selectAll().execute())).not.toContain(id);
  });

  test('one that cannot be stored is neither acknowledged nor broadcast', async () => {
    const { db, serve } = await storage();
    const faults = [];
    const room = await serve({ log: (fault) => faults.push(fault) }).open();
    const events = listen(await room.stream());
    await db.schema.alterTable('moves').renameColumn('made_at', 'broken').execute();
    expect(await room.move('call', { id: 'a' })).toMatchObject({
      status: 503,
      error: { code: 'unavailable' },
    });
    await db.schema.alterTable('moves').renameColumn('broken', 'made_at').execute();
    expect((await room.move('words owl', { id: 'a' })).seq).toBe(1);
    await until(() => events.length === 2);
    expect(events.map(({ view }) => view.called)).toEqual([[], []]);
    expect(faults).toEqual([expect.not.stringContaining(room.token)]);
  });
});

describe('events', () => {
  test('a reconnect catches up, and repeats nothing', async () => {
    const room = await (await server()).open();
    await room.move('call');
    await room.move('call');
    const [behind, current] = [
      listen(await room.stream({ 'Last-Event-ID': '1' })),
      listen(await room.stream({ 'Last-Event-ID': '2' })),
    ];
    await room.move('call');
    await until(() => current.length > 0 && behind.length > 1);
    expect([behind, current].map((events) => events.map(({ id }) => id))).toEqual([
      ['2', '3'],
      ['3'],
    ]);
  });

  test('before a crowd, a burst of claims shares events, and every call has its own', async () => {
    const room = await (
      await server()
    ).open({ format: 'speed30', pattern: 'X../.../... anywhere' });
    await room.move('cards-each 6');
    const guests = await Promise.all(Array.from({ length: 30 }, () => room.join('Ann')));
    const crowd = await Promise.all(Array.from({ length: 101 }, () => room.stream().then(listen)));
    await Promise.all([room.move('call'), room.move('call')]);
    // Nearly nine guests in ten have the first ball.
    const claims = await Promise.all(guests.map((guest) => room.move('claim', guest)));
    const last = Math.max(...claims.map(({ seq = 0 }) => seq));
    await until(() => crowd.every((events) => events.at(-1)?.seq === last));
    const seqs = crowd[100].map(({ seq }) => seq);
    expect(seqs.slice(0, 4)).toEqual([31, 32, 33, 34]);
    expect(seqs.length - 3).toBeLessThan(last - 33);
    expect(crowd[100].at(-1).view).toEqual((await room.get()).view);
  });

  test('a stalled client is sent a bounded backlog, holds nobody up, and ends up current', async () => {
    const room = await (await server()).open();
    const stalled = await room.stream();
    const prompt = listen(await room.stream());
    for (let move = 0; move < 301; move++) await room.move(move % 2 ? 'undo' : 'call');
    await until(() => prompt.length === 302);
    const late = listen(stalled);
    await until(() => late.at(-1)?.seq === 301);
    expect(JSON.stringify(late).length).toBeLessThan(40_000);
  });

  test('the backlog stays as small when each event is large', async () => {
    const room = await (await server()).open();
    await room.move(`sell ${Array.from({ length: 4000 }, (_, index) => 2 * index + 1).join(' ')}`);
    const stalled = await room.stream();
    for (let move = 0; move < 20; move++) await room.move('call');
    const late = listen(stalled);
    await until(() => late.at(-1)?.seq === 21);
    expect(late.map(({ seq }) => seq)).toEqual([1, 21]);
  });
});

describe('secrets', () => {
  test('no reply or event holds a seed, a ball to come or a token, and no token is stored', async () => {
    const { db, serve } = await storage();
    const room = await serve().open({ games: ['us75', 'uk90'] });
    const events = listen(await room.stream());
    const [ann, bo] = [await room.join('Ann'), await room.join('Bo')];
    const replies = [
      await room.move('call'),
      await room.move('call'),
      await room.move('claim', ann),
    ];
    replies.push(await room.get(), await room.get(room.token), await room.get(ann.token));
    await until(() => events.at(-1)?.seq === 4);
    const told = JSON.stringify([replies, events]);

    for (let call = 0; call < 3; call++) await room.move('call');
    await room.move('end');
    const { drawSeed, called } = (await room.get()).view;
    const stored = await Promise.all(
      ['rooms', 'moves'].map((table) => db.selectFrom(table).selectAll().execute()),
    );
    const [[{ seed, host_token_hash: hash }]] = stored;
    expect(told).toContain(JSON.stringify(called.slice(0, 2)));
    for (const secret of [
      seed,
      drawSeed,
      hash,
      `${called.slice(2)}`,
      room.token,
      ann.token,
      bo.token,
    ]) {
      expect(told).not.toContain(secret);
    }
    for (const { token } of [room, ann, bo]) expect(JSON.stringify(stored)).not.toContain(token);
  });

  test("a duellist's secret is theirs alone until the duel ends", async () => {
    const room = await (await server()).open({ name: 'Ann' }, 'duel');
    const events = listen(await room.stream());
    const bo = await room.join('Bo');
    await room.move('secret 2381');
    await room.move('secret 4286', bo);
    await until(() => events.at(-1)?.seq === 3);
    const secrets = async (token) => (await room.get(token)).view.sides.map(({ secret }) => secret);
    expect([await secrets(room.token), await secrets(bo.token)]).toEqual([
      ['2381', undefined],
      [undefined, '4286'],
    ]);
    expect(JSON.stringify(events)).not.toMatch(/2381|4286/);
    await room.move('guess 4286');
    expect(await secrets()).toEqual(['2381', '4286']);
  });
});
