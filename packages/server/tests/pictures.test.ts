import { createHash } from 'node:crypto';
import { describeSending, PictureSender, RoomClient } from '@parlour/client/internal/rooms';
import { unwrap } from '@parlour/engine';
import { say } from '@parlour/messages';
import { expect, onTestFinished, test } from 'vitest';
import { ORIGIN, server, storage, until } from './hall.ts';

const DAY_MS = 86_400_000;
const STARTS = { jpg: 'ffd8ffe0', png: '89504e470d0a1a0a', svg: '3c737667', mp3: '494433' };

function file(kind, fill, { size = 1000, ending = kind } = {}) {
  const bytes = Buffer.alloc(size, fill);
  bytes.write(STARTS[kind], 'hex');
  return {
    bytes,
    id: `${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.${ending}`,
  };
}

const SONG = file('mp3', 0);
const gameOf = (...files) => ({
  deck: {
    items: [
      ...files.map(({ id }, at) => ({ face: `Own ${at}`, picture: id })),
      ...[...'abcdefg'].map((face) => ({ face, picture: 'set/cat' })),
      { face: 'Song', song: { file: SONG.id } },
    ],
  },
});
const plan = (...games) => `plan ${JSON.stringify(games)}`;

const put = (hall, { code, token }, { id, bytes }) =>
  hall.ask(`/rooms/${code}/pictures/${id}`, { token, method: 'PUT', file: bytes });
const get = (hall, { code }, { id }) => hall.fetch(`${ORIGIN}/api/rooms/${code}/pictures/${id}`);

test("only the host sends pictures, only those of the night's decks, and anyone in the room sees them", async () => {
  const { serve } = await storage();
  const hall = serve();
  const [photo, drawing, large] = [
    file('jpg', 1),
    file('png', 2),
    file('jpg', 3, { size: 2 ** 21 + 1 }),
  ];
  const [disguised, misnamed] = [
    file('svg', 4, { ending: 'png' }),
    file('png', 5, { ending: 'jpg' }),
  ];
  const room = await hall.open({
    games: [gameOf(photo, large, disguised, misnamed), gameOf(drawing)],
  });
  const refused = [
    [{ code: room.code }, photo, 401, /token/],
    [{ ...room, ...(await room.join('Ann')) }, photo, 403, /Only the host/],
    [room, file('jpg', 6), 400, /No deck in this room/],
    [room, SONG, 400, /No deck in this room/],
    [room, disguised, 400, /JPEG or a PNG/],
    [room, { ...photo, bytes: '' }, 400, /JPEG or a PNG/],
    [room, misnamed, 400, /not the picture/],
    [room, { ...photo, bytes: photo.bytes.subarray(0, 500) }, 400, /not the picture/],
    [room, large, 413, /up to 2,?048 KiB/],
  ];
  for (const [sender, sent, status, words] of refused) {
    const error = { message: expect.stringMatching(words) };
    expect(await put(hall, sender, sent)).toMatchObject({ status, error });
  }
  const early = await get(hall, room, photo);
  expect([early.status, early.headers.get('Cache-Control')]).toEqual([404, 'no-store']);
  expect((await get(hall, room, { id: '%00.jpg' })).status).toBe(404);

  const sent = await Promise.all([photo, photo, drawing].map((each) => put(hall, room, each)));
  expect(sent.map(({ status }) => status)).toEqual([200, 200, 200]);
  for (const [picture, type] of [
    [photo, 'image/jpeg'],
    [drawing, 'image/png'],
  ]) {
    const response = await get(serve(), room, picture);
    expect(Buffer.from(await response.arrayBuffer())).toEqual(picture.bytes);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': type,
      'x-content-type-options': 'nosniff',
      'cache-control': 'private, max-age=31536000, immutable',
    });
  }
  expect((await get(hall, await hall.open(), photo)).status).toBe(404);
});

test('a full room drops the pictures that it no longer has a use for, and a full server those of quiet rooms', async () => {
  let now = new Date();
  const { db, serve } = await storage();
  const limits = { pictureBytesPerRoom: 2000, pictureBytesPerServer: 3000 };
  const hall = serve({ limits, now: () => now });
  const [a, b, c] = [1, 2, 3].map((fill) => file('jpg', fill));
  const [first, second] = [await hall.open(gameOf(a, b, c)), await hall.open(gameOf(a, b))];
  const outcome = async (room, sent) => (await put(hall, room, sent)).error?.message ?? 'stored';
  const held = async ({ code }) =>
    (await db.selectFrom('pictures').select('id').where('room', '=', code).execute()).length;

  expect(
    await Promise.all([a, b, c].map((sent) => outcome(first, sent))).then((all) => all.sort()),
  ).toEqual([expect.stringMatching(/^A room holds up to/), 'stored', 'stored']);
  await first.move(plan(gameOf(b, c)));
  for (const sent of [b, c]) expect(await outcome(first, sent)).toBe('stored');
  expect([await outcome(second, a), await outcome(second, b)]).toEqual([
    'stored',
    expect.stringMatching(/^This server holds up to/),
  ]);
  now = new Date(now.getTime() + 8 * DAY_MS);
  expect([await outcome(second, b), await held(first), await held(second)]).toEqual([
    'stored',
    0,
    2,
  ]);

  await serve({ limits: { quietNights: 0 }, now: () => now }).ask('/health');
  await until(async () => (await held(second)) === 0);
});

test("a host's device sends what is missing, through a lost connection and after each new plan", async () => {
  const hall = await server();
  const [a, b, absent, later] = [1, 2, 3, 4].map((fill) => file('jpg', fill));
  const room = await hall.open(gameOf(a, absent, b));
  await put(hall, room, b);
  const puts = [];
  function fetch(url, init) {
    if (init.method === 'PUT' && puts.push(url.split('/').at(-1)) === 1)
      throw new TypeError('fetch failed');
    return hall.fetch(url, init);
  }
  const host = unwrap(
    await RoomClient.open({ origin: ORIGIN, fetch, code: room.code, token: room.token }),
  );
  const sender = new PictureSender(host, async (wanted) => {
    const found = [a, b, later, SONG].find(({ id }) => id === wanted);
    return found && new Blob([found.bytes]);
  });
  const said = [];
  sender.subscribe(() => said.push(say(describeSending(sender.snapshot()) ?? '')));
  onTestFinished(sender.start());
  await until(() => said.length === 3);
  expect(said).toEqual([
    'Sending the pictures for guests: 0 of 2.',
    'Sending the pictures for guests: 1 of 2.',
    expect.stringMatching(
      /^Guests will see one picture's name in its place. The files are not on this device/,
    ),
  ]);
  unwrap(await host.play(plan(gameOf(a, b), gameOf(later))));
  await until(() => said.at(-1) === '');
  expect(puts).toEqual([a.id, a.id, later.id]);
  expect(await hall.ask(`/rooms/${room.code}/pictures`, { token: room.token })).toEqual({
    status: 200,
    missing: [],
  });
});
