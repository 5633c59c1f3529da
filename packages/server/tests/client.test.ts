import { memoryStore, unwrap } from '@parlour/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import JOIN from '../../client/fixtures/join.v1.json' with { type: 'json' };
import SEAT from '../../client/fixtures/pocket.v1.json' with { type: 'json' };
import {
  appointHelper,
  BingoGuest,
  createRoom,
  handOverLink,
  helperLink,
  joinRoom,
  loadSeat,
  nightInRoom,
  parseJoinLink,
  passIn,
  recoveryCode,
  RoomClient,
  seatKey,
  Seats,
} from '@parlour/client/internal/rooms';
import { dealTicket, FORMATS } from '@parlour/engine/internal/bingo';
import { describeWin } from '@parlour/engine/internal/night';
import { say } from '@parlour/messages';
import { ORIGIN, server, until } from './hall.ts';

/** A connection that can go down, or lose the reply to a request that arrived. */
function network(hall) {
  let cable = new AbortController();
  const line = {
    repliesToLose: 0,
    failsAfterReply: false,
    cut: () => cable.abort(),
    mend: () => (cable = new AbortController()),
    origin: ORIGIN,
    async fetch(url, init) {
      const signal = AbortSignal.any([cable.signal, init.signal]);
      signal.throwIfAborted();
      const response = await hall.fetch(url, init);
      if (init.method === 'POST' && line.repliesToLose-- > 0) throw new TypeError('fetch failed');
      if (init.method === 'POST' && line.failsAfterReply) {
        line.failsAfterReply = false;
        line.cut();
        return response;
      }
      return new Response(response.body.pipeThrough(new TransformStream(), { signal }), response);
    },
  };
  return line;
}

async function sit(access) {
  const room = unwrap(await RoomClient.open(access));
  room.connect();
  onTestFinished(() => room.disconnect());
  await until(() => room.snapshot().connection === 'live');
  return room;
}

async function night() {
  const hall = await server({ origin: 'http://192.0.2.7:3000' });
  const [hostLine, guestLine] = [network(hall), network(hall)];
  const host = await sit(unwrap(await createRoom(hostLine, 'bingo', {})));
  const guest = await sit(unwrap(await joinRoom({ ...guestLine, code: host.access.code }, 'Ann')));
  return { host, guest, hostLine, guestLine };
}

test('host and guest keep in step, each with their own part of the view', async () => {
  const { host, guest } = await night();
  const { called } = unwrap(await host.play('call'));
  await until(() => guest.snapshot().view.called.length === 1);
  expect(guest.snapshot().view).toMatchObject({ called, you: { name: 'Ann' } });
  expect(host.snapshot().view.host.guests).toMatchObject([{ name: 'Ann' }]);
  expect(host.link).toBe(`http://192.0.2.7:3000/room/${host.access.code}`);
  await host.play('remove 1');
  await until(() => guest.snapshot().view.you.removed);
});

test('a lost connection is visible, and mends itself with the balls that were missed', async () => {
  const { host, guest, guestLine } = await night();
  guestLine.cut();
  await until(() => guest.snapshot().notices[0]?.code === 'connection-lost');
  await host.play('call');
  const { called } = unwrap(await host.play('call'));
  guestLine.mend();
  await until(() => guest.snapshot().connection === 'live');
  expect(guest.snapshot()).toMatchObject({ view: { called }, notices: [] });
});

test('a move whose reply is lost is sent again, and acts once', async () => {
  const { host, hostLine } = await night();
  hostLine.repliesToLose = 2;
  expect(unwrap(await host.play('call')).called).toHaveLength(1);
});

test("a join whose reply is lost still gets a duel's only seat", async () => {
  const line = network(await server());
  const { code } = unwrap(await createRoom(line, 'duel', {}));
  line.repliesToLose = 1;
  const room = await sit(unwrap(await joinRoom({ ...line, code }, 'Bo')));
  expect(room.snapshot().seat).toBe(1);
});

test("two of the host's windows do not both call", async () => {
  const { host } = await night();
  const asleep = unwrap(await RoomClient.open(host.access));
  await host.play('call');
  expect((await asleep.play('call')).problem.code).toBe('stale');
  expect(unwrap(await asleep.play('call')).called).toHaveLength(2);
});

test("a server's text cannot take over a terminal", async () => {
  const fetch = async () => Response.json({ seq: 0, game: 'bingo', view: { title: '\u001b[2J' } });
  const room = unwrap(await RoomClient.open({ origin: ORIGIN, code: 'K7M2QX', fetch }));
  expect(room.snapshot().view.title).toBe('\uFFFD[2J');
});

test('a token is kept even if the room cannot be read after the join', async () => {
  const { host, guestLine } = await night();
  const store = memoryStore();
  const place = { ...guestLine, code: host.access.code };
  const fetch = (url, init) =>
    init.headers.Authorization ? Promise.reject(new Error('down')) : guestLine.fetch(url, init);
  expect((await new Seats(store).take({ ...place, fetch }, 'Bo')).problem.code).toBe('unreachable');
  const seat = unwrap(await new Seats(store).take(place, 'Someone else'));
  expect(seat.snapshot()).toMatchObject({ seat: 2, isSaved: true, view: { you: { name: 'Bo' } } });
});

test('a seat that cannot be saved says so, and lasts until a restart', async () => {
  const { host, guestLine } = await night();
  const full = { ...memoryStore(), swap: () => Promise.reject(new Error('full')) };
  const [seats, place] = [new Seats(full), { ...guestLine, code: host.access.code }];
  await unwrap(await seats.take(place, 'Bo')).mark(() => ({ byHand: true }));
  const { seat } = unwrap(await seats.find(place));
  expect(seat.snapshot()).toMatchObject({ seat: 2, isSaved: false, saved: { byHand: true } });
  expect(unwrap(await new Seats(full).find(place)).seat).toBeUndefined();

  Object.assign(full, memoryStore());
  await host.play('call');
  await seat.refresh();
  await until(() => seat.snapshot().isSaved);
  expect(unwrap(await new Seats(full).find(place)).seat.snapshot().saved.byHand).toBe(true);
});

test("a restart finds the duel's seat that an unanswered join took, also from version 1", async () => {
  const line = network(await server());
  const place = { ...line, code: unwrap(await createRoom(line, 'duel', {})).code };
  const entries = new Map();
  const fetch = (url, init) =>
    init.method === 'POST' ? new Promise(() => {}) : line.fetch(url, init);
  void new Seats(memoryStore(entries)).take({ ...place, fetch }, 'Bo');
  await until(() => entries.size === 1);
  const [[key, text]] = entries;
  expect(JSON.parse(text)).toEqual({ ...JOIN, id: expect.any(String) });
  entries.set(key, JSON.stringify(JOIN));

  const restarted = new Seats(memoryStore(entries));
  expect(unwrap(await restarted.find(place)).seat).toBeUndefined();
  await joinRoom(place, 'Bo', JOIN.id);
  expect(unwrap(await restarted.find(place)).seat.snapshot().seat).toBe(1);
  expect([...entries.keys()]).toEqual([seatKey(place)]);
});

test("two windows keep each other's marks, however quickly they come", async () => {
  const { host, guestLine } = await night();
  const [store, place] = [memoryStore(), { ...guestLine, code: host.access.code }];
  const open = async () => unwrap(await new Seats(store).take(place, 'Bo'));
  const [one, other] = [new BingoGuest(await open()), new BingoGuest(await open())];
  await Promise.all([
    ...[1, 2, 3, 2].map((number) => one.toggle(9995, number)),
    ...[3, 4].map((number) => other.toggle(9995, number)),
    other.setByHand(true),
  ]);
  const { byHand, daubs } = (await open()).snapshot().saved;
  expect([byHand, daubs.marks[9995].toSorted()]).toEqual([true, [1, 3, 4]]);
});

test('a guest has every win of the night, even from a game slept through', async () => {
  const line = network(await server());
  const games = ['us75: line = A cake', 'us75: line', 'uk90'];
  const host = await sit(unwrap(await createRoom(line, 'bingo', { series: 'hall', games })));
  const seat = unwrap(
    await new Seats(memoryStore()).take({ ...line, code: host.access.code }, 'Bo'),
  );
  const guest = new BingoGuest(seat);
  const row = dealTicket(FORMATS.us75, 'hall', 9996)[0].map((ball) => `call ${ball}`);
  const game = [...row, 'claim 9996', 'end', 'next'];
  for (const move of [...game, ...game, 'close']) unwrap(await host.play(move));
  seat.room.connect();
  onTestFinished(() => seat.room.disconnect());
  await until(() => guest.snapshot().view.closed);
  expect(guest.snapshot().wins.map(describeWin).map(say)).toEqual([
    'Game 1: Line (A cake), card 9996 on call 5',
    'Game 2: Line, card 9996 on call 5',
  ]);
});

test('a guest claims once at a time, and a refusal lasts until the next ball', async () => {
  const { host, guestLine } = await night();
  const fetch = vi.fn(guestLine.fetch);
  const place = { origin: ORIGIN, fetch, code: host.access.code };
  const seat = unwrap(await new Seats(memoryStore()).take(place, 'Bo'));
  const guest = new BingoGuest(seat);
  await host.play('call');
  await seat.refresh();
  const claims = [guest.claim(), guest.claim()];
  expect(guest.snapshot().isClaiming).toBe(true);
  await Promise.all(claims);
  expect(fetch.mock.calls.filter(([url]) => url.endsWith('/moves'))).toHaveLength(1);
  expect(guest.snapshot()).toMatchObject({ isClaiming: false, news: { kind: 'refused' } });
  await host.play('call');
  await seat.refresh();
  expect(guest.snapshot().news).toBeUndefined();
});

test('a seat is kept for one room of one server, and version 1 still opens', async () => {
  const entries = new Map();
  const store = memoryStore(entries);
  const room = { origin: ORIGIN, code: 'K7M2QX' };
  entries.set(seatKey(room), JSON.stringify(SEAT));
  expect(await loadSeat(store, { ...room, origin: 'http://other.test' })).toBeUndefined();
  expect(await loadSeat(store, room)).toMatchObject({
    byHand: true,
    daubs: { marks: { 9996: [17] } },
  });
});

test.each([
  { version: 2 },
  { token: 7 },
  { byHand: 'yes' },
  { daubs: { marks: {} } },
  { daubs: { game: 1, marks: null } },
  { daubs: { game: 1, marks: { 9996: ['17'] } } },
  { notes: { digits: {} } },
  { notes: { duel: 0, digits: { 5: 'maybe' } } },
])('a seat with %j is not read', async (damage) => {
  const store = { load: async () => JSON.stringify({ ...SEAT, ...damage }) };
  expect(await loadSeat(store, { origin: ORIGIN, code: 'K7M2QX' })).toBeUndefined();
});

test.each([
  ['http://192.0.2.7:3000/room/K7M2QX', { origin: 'http://192.0.2.7:3000', code: 'K7M2QX' }],
  ['parlour.test/es/room/K7M2QX', { origin: ORIGIN, code: 'K7M2QX' }],
  [' parlour.test:80/room/k7m-oil/?x ', { origin: ORIGIN, code: 'K7M011' }],
  ['K7M2QX', undefined],
  ['file:///room/K7M2QX', undefined],
])('the link %j', (link, room) => {
  expect(parseJoinLink(link).value).toEqual(room);
});

test('a move made during a refresh is not missed, and a failed refresh says so', async () => {
  const { host, guest, hostLine } = await night();
  await until(() => host.snapshot().view.players === 1);
  const { fetch } = hostLine;
  const held = {};
  const slow = await sit({
    ...host.access,
    async fetch(url, init) {
      const reply = await fetch(url, init);
      if (!url.endsWith('/events')) await held.meanwhile?.();
      return reply;
    },
  });
  held.meanwhile = async () => {
    held.meanwhile = undefined;
    await host.play('call');
    await until(() => guest.snapshot().view.called.length === 1);
  };
  await slow.refresh();
  await until(() => slow.snapshot().view.called.length === 1);
  hostLine.cut();
  expect((await slow.refresh()).problem.code).toBe('unreachable');
});

const said = (room) => room.snapshot().notices.map(({ message }) => message);

/** A host whose presses wait for as long as the server is away. */
async function patientHost() {
  const line = { ...network(await server()), patienceMs: Infinity };
  return { line, host: await sit(unwrap(await createRoom(line, 'bingo', {}))) };
}

test('presses made while the server is away show at once, and land in order', async () => {
  const { host, line } = await patientHost();
  line.cut();
  await until(() => host.snapshot().connection === 'lost');
  const presses = ['call 4', 'call 8', 'call 15', 'undo'].map(host.play);
  expect(said(host)).toContain('Waiting for the server: Ball 4, Ball 8, Ball 15, Undo…');
  line.mend();
  await Promise.all(presses);
  await until(() => host.snapshot().connection === 'live');
  expect(host.snapshot()).toMatchObject({ view: { called: [4, 8] }, waiting: [], notices: [] });
});

test('a press that lands as the server goes waits until it shows, and the next follows it', async () => {
  const { host: live, hostLine: line } = await night();
  // Without a stream, only the press itself can bring its view.
  const host = unwrap(await RoomClient.open({ ...live.access, patienceMs: Infinity }));
  line.failsAfterReply = true;
  const presses = ['call 23', 'call 4'].map(host.play);
  await until(() => live.snapshot().connection === 'lost');
  expect(host.snapshot().waiting).toEqual(['call 23', 'call 4']);
  line.mend();
  await Promise.all(presses);
  expect(host.snapshot()).toMatchObject({ view: { called: [23, 4] }, notices: [] });
});

test('a press that is given up takes those behind it along, and each is named', async () => {
  const { host, line } = await patientHost();
  line.cut();
  const presses = ['call 4', 'call 8'].map(host.play);
  await until(() => host.snapshot().connection === 'lost');
  host.cancelWaiting();
  await Promise.all(presses);
  line.mend();
  await until(() => host.snapshot().connection === 'live');
  expect(host.snapshot().view.called).toEqual([]);
  expect(said(host)).toEqual([
    'Ball 4 got no answer from the server, and may be missing. Ball 8 was not sent.',
  ]);
  await host.play('call 4');
  expect(said(host)).toEqual(['Ball 8 was not sent.']);
  host.dismissNotices();
  expect(said(host)).toEqual([]);
});

test('equal presses that are lost are each named', async () => {
  const { host, line } = await patientHost();
  line.cut();
  const presses = ['undo', 'undo'].map(host.play);
  await until(() => host.snapshot().connection === 'lost');
  host.cancelWaiting();
  await Promise.all(presses);
  expect(said(host).at(-1)).toMatch(/^Undo got no answer.* Undo was not sent\.$/);
});

test('a press that runs out of patience is not overtaken by the next', async () => {
  const { host, hostLine } = await night();
  const hasty = unwrap(await RoomClient.open({ ...host.access, patienceMs: 0 }));
  hostLine.cut();
  const [first, second] = ['call', 'undo'].map(hasty.play);
  await first;
  hostLine.mend();
  expect((await second).problem.message).toBe('Undo was not sent.');
});

test('a refused ball holds up no other, but an undo that was meant for it is dropped', async () => {
  const { host } = await patientHost();
  await Promise.all(['call 4', 'call 4', 'call 8'].map(host.play));
  expect(host.snapshot().view.called).toEqual([4, 8]);
  expect(said(host)).toEqual([expect.stringMatching(/^Ball 4 was refused: /)]);
  await Promise.all(['call 99', 'undo'].map(host.play));
  expect(host.snapshot().view.called).toEqual([4, 8]);
});

test('a server that hangs is reported while it does', async () => {
  const { host, hostLine } = await night();
  const held = [];
  const fetch = (url, init) =>
    new Promise((resolve) => (init.method === 'POST' ? held.push(resolve) : resolve())).then(() =>
      hostLine.fetch(url, init),
    );
  const slow = await sit({ ...host.access, fetch });
  const played = slow.play('call');
  await vi.waitUntil(() => said(slow).length > 0, 20_000);
  expect(said(slow)).toEqual(['Waiting for the server: Next ball…']);
  held[0]();
  expect(unwrap(await played).called).toHaveLength(1);
  expect(said(slow)).toEqual([]);
});

test('a hand-over stops the old host unasked, and its link works on one device only', async () => {
  const hall = await server();
  const line = network(hall);
  const [laptop, tablet, stranger] = [0, 1, 2].map(() => new Seats(memoryStore()));
  const place = { ...line, code: unwrap(await laptop.create(line, 'bingo', {})).code };
  const old = await sit(unwrap(await laptop.take(place)).room.access);
  const link = unwrap(await handOverLink(old));
  expect(link).toMatch(new RegExp(`^${ORIGIN}/room/${place.code}#pass=host\\.\\w{16}$`));
  const { pass } = passIn(link);
  expect((await laptop.redeem(place, pass)).problem.code).toBe('already-host');

  line.repliesToLose = 1;
  const taken = unwrap(await tablet.redeem(place, pass));
  await until(() => old.isFinished);
  expect(old.snapshot().notices.map(say)).toEqual([expect.stringMatching(/room has moved/)]);
  expect((await old.play('call')).problem.code).toBe('seat-moved');
  expect(unwrap(await tablet.redeem(place, pass)).room.access).toEqual(taken.room.access);
  expect((await stranger.redeem(place, pass)).problem.code).toBe('pass-used');
  expect(unwrap(await laptop.find(place))).toMatchObject({ moved: { code: 'seat-moved' } });

  // A device that slept through the move learns of it as it connects.
  const code = unwrap(await recoveryCode(taken.room));
  expect(unwrap(await laptop.redeem(place, code)).snapshot().seat).toBe(0);
  taken.room.connect();
  await until(() => taken.room.hasMoved);
});

test('a guest who helps as a caller keeps in step, is told of dismissal, and gets their card back', async () => {
  const { host, guestLine } = await night();
  const [phone, place] = [new Seats(memoryStore()), { ...guestLine, code: host.access.code }];
  unwrap(await phone.take(place, 'Mia'));
  const link = unwrap(await helperLink(host, unwrap(await appointHelper(host, 'caller', 'Mia'))));
  const { room } = unwrap(await phone.redeem(place, passIn(link).pass));
  await until(() => host.snapshot().view.host.helpers[0].arrived);
  unwrap(await host.play('call'));
  expect((await room.play('call')).problem.code).toBe('stale');

  const caller = nightInRoom(await sit(room.access));
  unwrap(await host.play('call'));
  await until(() => caller.snapshot().view.called.length === 2);
  unwrap(await host.play('dismiss 1'));
  await until(() => caller.snapshot().view.helper.dismissed);
  expect(caller.snapshot()).toMatchObject({ view: { host: {} }, notices: [{ code: 'dismissed' }] });
  expect(unwrap(await phone.take(place)).snapshot().view.you.name).toBe('Mia');
});
