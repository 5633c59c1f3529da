import { memoryStore, Session, unwrap } from '@parlour/engine';
import {
  listMovedNights,
  moveNightToRoom,
  fetchRecord,
  Seats,
  takeNightBack,
} from '@parlour/client/internal/rooms';
import { auditNight, importNight, listNights, nightGame } from '@parlour/engine/internal/night';
import { sql } from 'kysely';
import { expect, inject, test } from 'vitest';
import MOVED from '../../client/fixtures/moved-night.v1.json' with { type: 'json' };
import OLD_NIGHT from '../../engine/src/bingo/night/fixtures/bingo-night.v1.json' with { type: 'json' };
import { ORIGIN, server, storage } from './hall.ts';

const now = () => '2026-01-05T19:00:00.000Z';

async function nightHere(moves, store = memoryStore()) {
  const config = { games: ['speed30', 'us75'] };
  const night = await Session.open(nightGame, { store, now }, { config, seed: 'parlour' });
  for (const move of moves) unwrap(await night.play(move));
  return { store, night, record: night.snapshot().record };
}

const open = (hall, record, more) =>
  hall.ask('/rooms', { body: { game: 'bingo', record, ...more } });

test('a night goes on in a room with its balls and paper cards, and comes back as its file', async () => {
  const { db, serve } = await storage();
  const hall = serve();
  const { store, night, record } = await nightHere(['words hello', 'call', 'call']);
  const otherWindow = await Session.reopen(nightGame, { store, now }, record.id);
  let repliesToLose = 1;
  const fetch = async (url, init) => {
    const response = await hall.fetch(url, init);
    if (init.method === 'POST' && repliesToLose-- > 0) throw new TypeError('fetch failed');
    return response;
  };
  const access = unwrap(await moveNightToRoom({ origin: ORIGIN, fetch }, store, night));
  expect(unwrap(await moveNightToRoom(access, store, otherWindow)).code).toBe(access.code);
  expect(await db.selectFrom('rooms').select('code').execute()).toEqual([{ code: access.code }]);
  for (const stale of [night, otherWindow])
    expect((await stale.play('call')).problem.code).toBe('in-room');
  expect(await listNights(store)).toEqual([]);
  expect(await listMovedNights(store)).toMatchObject([{ room: { code: access.code } }]);

  const seat = unwrap(await new Seats(store).take({ ...access, token: undefined }));
  await serve().room(access).join('Ann');
  for (let call = 2; call < 30; call++) unwrap(await seat.play('call'));
  const alone = await nightHere(['words hello', ...Array(30).fill('call')]);
  const { called, commitment, series } = alone.night.snapshot().view;
  expect(seat.snapshot().view).toMatchObject({ called, commitment, series });
  for (const move of ['claim 7', 'close']) unwrap(await seat.play(move));

  const file = unwrap(await fetchRecord(access));
  expect(unwrap(auditNight(file)).sound).toBe(true);
  expect(JSON.parse(file).record).toMatchObject({ seed: 'parlour', startedAt: now() });
  expect(unwrap(await importNight(store, file))).toBe(record.id);
  expect(await listMovedNights(store)).toEqual([]);
  expect(await store.list('bingo-night')).toHaveLength(1);
});

test('a ball that is called during the opening goes along, and the night can be had back', async () => {
  const hall = await server();
  const { store, night, record } = await nightHere(['call']);
  let isFirst = true;
  const fetch = async (url, init) => {
    if (isFirst) await night.play('call');
    isFirst = false;
    return hall.fetch(url, init);
  };
  const access = unwrap(await moveNightToRoom({ origin: ORIGIN, fetch }, store, night));
  expect((await hall.room(access).get()).view.called).toHaveLength(2);
  expect(await store.list('rooms')).toHaveLength(1);
  expect(unwrap(await takeNightBack(store, record.id))).toBe(record.id);
  expect(unwrap(await night.play('call')).called).toHaveLength(3);
  expect(await listMovedNights(store)).toEqual([]);
});

test("a moved night's stored note names its room", async () => {
  const { store, record } = await nightHere([]);
  await store.move(`bingo-night/playing/${record.id}`, `bingo-night/moved/${record.id}`);
  await store.swap(`bingo-night/rooms/${record.id}`, undefined, JSON.stringify(MOVED));
  expect(await listMovedNights(store)).toMatchObject([{ room: { code: '7KQ2XM' } }]);
});

test('a refusal, or a device that cannot keep the seat, leaves the night in play', async () => {
  const { store, night } = await nightHere(['call']);
  const full = await server({ limits: { rooms: 0 } });
  const fails = async (hall, kept) =>
    (await moveNightToRoom({ origin: ORIGIN, fetch: hall.fetch }, kept, night)).problem.code;
  expect(await fails(full, store)).toBe('too-many');
  const swap = () => Promise.reject(new Error('no space'));
  expect(await fails(await server(), { ...store, swap })).toBe('unsaved');
  expect(unwrap(await night.play('call')).called).toHaveLength(2);
  expect(await store.list('bingo-night')).toHaveLength(1);
});

test("an older night's moves keep their versions, and an old plan is not taken for a quiet room", async () => {
  const hall = await server({ limits: { rooms: 2 } });
  const old = OLD_NIGHT;
  const moves = old.moves.filter(({ by }) => by === 0).slice(0, 3);
  const room = hall.room(await open(hall, { ...old, moves }));
  await room.move('close');
  const file = await room.record();
  expect(file.record.moves.map(({ version }) => version)).toEqual([1, 1, 1, undefined]);
  expect(unwrap(auditNight(JSON.stringify(file))).sound).toBe(true);
  expect((await open(hall, (await nightHere([])).record)).status).toBe(201);
  expect((await hall.ask('/rooms', { body: { game: 'bingo' } })).status).toBe(429);
});

test('fifty full games fit, and a record that is unsound or too large stores nothing', async () => {
  const { db, serve } = await storage();
  const hall = serve();
  const { record } = await nightHere([]);
  const withMoves = (texts, by = 0) => ({
    ...record,
    moves: texts.map((text) => ({ by, text, at: now() })),
  });
  const refused = [
    [withMoves(['undo']), 400, /^No room can be opened from this record/],
    [withMoves(['join Ann'], 1), 400, /guests or helpers in another room/],
    [withMoves(['close']), 409, /is over/],
    [{ ...record, seed: '\0' }, 400, /not text/],
    [{ ...record, version: 99 }, 409, /newer version/],
    [null, 400, /^No room can be opened/],
    [record, 400, /not both/, { config: {} }],
    [record, 400, /cannot be opened from a record/, { game: 'duel' }],
    [withMoves(Array(15_001).fill('call')), 413, /up to 15,000 moves/],
    [withMoves(Array(100_000).fill('call')), 413, /up to 4,?096 KiB/],
  ];
  for (const [sent, status, words, more] of refused) {
    const message = expect.stringMatching(words);
    expect(await open(hall, sent, more)).toMatchObject({ status, error: { message } });
  }
  expect(await db.selectFrom('rooms').selectAll().execute()).toEqual([]);

  const game = [...Array(90).fill('call'), 'end', 'next'];
  const long = withMoves(Array(50).fill(game).flat().slice(0, -1));
  const config = unwrap(nightGame.parseConfig({ games: Array(50).fill('uk90') }));
  const room = serve().room(await open(hall, { ...long, config }));
  expect(await room.get()).toMatchObject({ seq: 4599, view: { game: 50, status: 'ended' } });
});

test('a room whose moves cannot all be stored is not opened', async () => {
  const { db, serve } = await storage();
  const hall = serve({ log() {} });
  await hall.ask('/health');
  await (
    inject('postgres')
      ? sql`alter table moves add check (seq < 150)`
      : sql`create trigger full before insert on moves when new.seq = 150 begin select raise(abort, 'full'); end`
  ).execute(db);
  const { record } = await nightHere(Array(80).fill(['lock', 'unlock']).flat());
  expect((await open(hall, record)).status).toBe(503);
  for (const table of ['rooms', 'moves'])
    expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
});
