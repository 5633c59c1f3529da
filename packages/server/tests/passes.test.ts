import { seatOfHelper } from '@parlour/engine/internal/night';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../src/database/database.ts';
import { ORIGIN, server, storage } from './hall.ts';

const ID = 'an id that is long enough';
const refusal = (status, code) => ({ status, error: { code } });
const USED = refusal(410, 'pass-used');
const ENDED = refusal(410, 'pass-ended');
const UNKNOWN = refusal(403, 'bad-pass');
const MOVED = refusal(401, 'seat-moved');

test('a link moves the room once, and the old token is refused in every process', async () => {
  const { db, serve } = await storage();
  const here = await serve().open();
  const there = serve().room(here);
  await there.move('call', { id: 'first' });
  const { pass } = await here.issue();
  const taken = await here.redeem(pass, ID);
  expect(taken).toMatchObject({ status: 201, seat: 0 });

  const { token } = here;
  const asked = [there.get(token), there.move('call'), there.issue(), there.record()];
  for (const reply of asked) expect(await reply).toMatchObject(MOVED);
  expect((await there.get(token)).error.message).toMatch(/room has moved to another device/);
  expect(await there.redeem(pass, ID)).toEqual(taken);
  for (const id of [undefined, `${ID}, too`])
    expect(await there.redeem(pass, id)).toMatchObject(USED);

  // The new device counts its moves afresh, and a restart forgets nothing.
  const restarted = serve().room({ ...here, token: taken.token });
  for (const room of [restarted, restarted])
    expect((await room.move('call', { id: 'first' })).seq).toBe(2);
  expect(await restarted.get(token)).toMatchObject(MOVED);
  const tables = ['rooms', 'moves', 'passes', 'handovers'];
  const rows = await Promise.all(tables.map((name) => db.selectFrom(name).selectAll().execute()));
  for (const secret of [pass, taken.token, ID]) expect(JSON.stringify(rows)).not.toContain(secret);
});

test('a move whose body was still on its way when the room moved is refused', async () => {
  const { serve } = await storage();
  const here = serve();
  const room = await here.open();
  const there = serve().room(room);
  const { pass } = await room.issue();
  const source = {
    async pull(body) {
      await there.redeem(pass);
      body.enqueue(new TextEncoder().encode('{"id":1,"move":"close"}'));
      body.close();
    },
  };
  const body = new ReadableStream(source, { highWaterMark: 0 });
  const init = {
    method: 'POST',
    headers: { Authorization: `Bearer ${room.token}` },
    duplex: 'half',
  };
  const reply = await here.fetch(`${ORIGIN}/api/rooms/${room.code}/moves`, { ...init, body });
  expect([reply.status, (await room.get()).view.closed]).toEqual([401, false]);
});

test('two callers who both move on from one prize move on once', async () => {
  const room = await (await server()).open({ games: ['uk90: line, full'] });
  await room.move('appoint caller');
  const { token } = await room.redeem((await room.issue({ seat: seatOfHelper(1) })).pass);
  const { seq: seen } = await room.move('call');
  await room.move('sell 1');
  expect((await room.move('next', { seen })).status).toBe(200);
  expect(await room.move('next', { seen, token })).toMatchObject(refusal(409, 'stale'));
  expect((await room.get()).view).toMatchObject({ prize: 1, status: 'calling' });
});

test('a link ends with a newer one or a hand-over, and a recovery code only with its use', async () => {
  const hall = await server();
  const first = await hall.open();
  const [replaced, link] = [(await first.issue()).pass, (await first.issue()).pass];
  const { pass: code } = await first.issue({ kind: 'recovery' });
  expect(await first.redeem(replaced)).toMatchObject(UNKNOWN);
  const second = hall.room({ ...first, ...(await first.redeem(link, ID)) });
  const { pass: unused } = await second.issue();

  const typed = code.toLowerCase().replace(/0/g, 'o').replace(/1/g, 'l').replace(/..../g, '$& ');
  const third = hall.room({ ...first, ...(await first.redeem(typed)) });
  expect(await second.move('call')).toMatchObject(MOVED);
  expect(await first.redeem(unused)).toMatchObject(ENDED);
  expect(await first.redeem(link, ID)).toMatchObject(USED);
  const { pass: another } = await third.issue({ kind: 'recovery' });
  expect(await first.redeem(code)).toMatchObject(USED);
  expect(await (await hall.open()).redeem(another)).toMatchObject(UNKNOWN);
  expect((await third.move('call')).status).toBe(200);
});

test('of those who race over two processes, one gets each link and one holds the seat', async () => {
  const { serve } = await storage();
  const host = await serve().open();
  const sides = [serve().room(host), serve().room(host)];
  await host.move('appoint door');
  const race = (pass) => Promise.all([0, 1, 0, 1, 0, 1].map((side) => sides[side].redeem(pass)));
  const passes = [];
  for (const wanted of [{ seat: seatOfHelper(1) }, {}, { kind: 'recovery' }])
    passes.push((await host.issue(wanted)).pass);
  const [door, link, code] = await Promise.all(passes.map(race));
  for (const replies of [door, code])
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 410, 410, 410, 410, 410]);
  const tokens = [host, ...link, ...code].flatMap(({ token }) => token ?? []);
  for (const side of sides) {
    const replies = await Promise.all(tokens.map(side.get));
    expect(replies.map(({ status }) => status === 200)).toEqual(
      tokens.map((_, index) => index === tokens.length - 1),
    );
  }
});

test("a helper's new link takes the role from the old phone, and none outlasts the role", async () => {
  const room = await (await server()).open();
  const seat = seatOfHelper(1);
  for (const wanted of [seat, 1])
    expect(await room.issue({ seat: wanted })).toMatchObject(refusal(409, 'no-such-seat'));
  await room.move('appoint checker Mia');
  expect((await room.issue({ seat, kind: 'recovery' })).status).toBe(400);
  const phone = async () => (await room.redeem((await room.issue({ seat })).pass)).token;
  const [lost, spare] = [await phone(), await phone()];
  expect(await room.get(lost)).toMatchObject(MOVED);
  expect(await room.get(spare)).toMatchObject({ seat, view: { helper: { name: 'Mia' } } });
  expect((await room.get((await room.join('Ann')).token)).seat).toBe(1);

  const { pass } = await room.issue({ seat });
  await room.move('dismiss 1');
  expect(await room.redeem(pass)).toMatchObject(ENDED);
  expect((await room.issue({ seat })).status).toBe(409);
});

test("the old host's stream ends with the reason, in another process too", async () => {
  const { serve } = await storage();
  const here = await serve().open();
  const streams = [here, serve().room(here)].map((room) =>
    room.stream({ Authorization: `Bearer ${here.token}` }),
  );
  const texts = (await Promise.all(streams)).map((stream) => stream.text());
  await here.redeem((await here.issue()).pass);
  for (const text of texts) expect(await text).toMatch(/event: seat-moved\ndata:\n\n$/);
}, 30_000);

test("wrong tries are limited, but never lock the host out of the hall's address", async () => {
  const { serve } = await storage();
  const opened = await serve().open();
  const { pass } = await opened.issue({ kind: 'recovery' });
  const hall = serve({ limits: { wrongPassesPerAddressMinute: 2, wrongCodesPerAddressMinute: 1 } });
  const room = hall.room(opened);
  const statuses = [];
  for (const wrong of ['ABCD', '0'.repeat(16), '1'.repeat(16)])
    statuses.push((await room.redeem(wrong)).status);
  expect(statuses).toEqual([403, 403, 429]);

  const restarted = serve({ limits: { wrongCodesPerAddressMinute: 1 } });
  const nowhere = restarted.room({ code: 'ZZZZZZ' });
  expect([(await nowhere.redeem(pass)).status, (await nowhere.get()).status]).toEqual([404, 429]);
  for (const side of [restarted.room(opened), room])
    expect((await side.redeem(pass, ID)).status).toBe(201);
});

test("helpers have the host's rate, each new holder a fresh one, and hand-overs a limit", async () => {
  const limits = { hostMovesPerMinute: 4, playerMovesPerMinute: 1, handoversPerRoom: 2 };
  const hall = await server({ limits, now: () => new Date('2026-12-02T12:00:00Z') });
  const room = await hall.open();
  await room.move('appoint caller');
  const { token } = await room.redeem((await room.issue({ seat: seatOfHelper(1) })).pass);
  const statuses = [];
  for (let call = 0; call < 5; call++) statuses.push((await room.move('call', { token })).status);
  expect(statuses).toEqual([200, 200, 200, 200, 429]);
  const { pass } = await room.issue();
  await room.move('call');
  const next = hall.room({ ...room, ...(await room.redeem(pass)) });
  expect((await next.move('call')).status).toBe(200);
  expect(await next.issue()).toMatchObject(refusal(409, 'full'));
});

test("a guest's requests never look at the hand-overs", async () => {
  const room = await (await server()).open();
  const lookups = vi.spyOn(Database.prototype, 'handoversAfter');
  onTestFinished(() => lookups.mockRestore());
  const { token } = await room.join('Ann');
  const stream = await room.stream({ Authorization: `Bearer ${token}` });
  await Promise.all([room.get(), room.get(token), room.move('claim', { token })]);
  await stream.body.cancel();
  expect(lookups).not.toHaveBeenCalled();
});
