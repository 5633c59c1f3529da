import { expect, test } from 'vitest';
import { ORIGIN, server, until } from './hall.ts';

test.each([
  ['/rooms', '{"game":', 400, 'The body is not valid JSON in UTF-8.'],
  ['/rooms', { game: 'chess' }, 400, /^The field "game" is wrong/],
  ['/rooms', { game: 'bingo', config: { format: 'keno' } }, 400, /^The format must be/],
  ['/rooms', { game: 'bingo', config: { games: [['uk90', 'line']] } }, 400, /^A game needs/],
  ['/rooms', ' '.repeat(70_000), 413, 'A request may hold up to 64 KiB.'],
  ['/rooms', undefined, 405, 'This route takes POST.'],
  ['/nothing', undefined, 404, 'The API has no such route.'],
  ['/rooms/ZZZZZZ', undefined, 404, /^No room has the code ZZZZZZ/],
  ['/rooms/CODE/players', { name: 'n'.repeat(41) }, 400, 'A name may have up to 40 characters.'],
  ['/rooms/CODE/players', { name: ' ' }, 400, 'Give a name to play under.'],
  ['/rooms/CODE/players', { name: '\u001b[2J' }, 400, /invisible control character/],
  ['/rooms/CODE/players', { name: 'Ann', id: 'a' }, 400, /16 to 64 random/],
  ['/rooms/CODE/moves', { move: 'call' }, 400, 'The field "id" is missing.'],
  ['/rooms/CODE/moves', { id: true, move: 'call' }, 400, 'use a whole number or text'],
  [
    '/rooms/CODE/moves',
    { id: 'a', move: 'call', aftr: 3 },
    400,
    '"aftr" is not a field of this request; use id, move, after or seen.',
  ],
  ['/rooms/CODE/players', { nmae: 'Ann' }, 400, /^"nmae" is not a field/],
  ['/rooms/CODE/players', ['Ann'], 400, 'The body must be an object, not a list.'],
  ['/rooms', { game: 'bingo', confg: { format: 'uk90' } }, 400, /^"confg" is not a field/],
  ['/rooms', { game: 'bingo', config: 'uk90' }, 400, 'The settings must be an object, not "uk90".'],
  ['/rooms', { game: 'bingo', config: { patern: 'full' } }, 400, /^"patern" is not a setting/],
  ['/rooms', { game: 'duel', config: { lenght: 5 } }, 400, /^"lenght" is not a setting/],
  ['/rooms/CODE/moves', { id: 'a', move: 'dance' }, 400, /is not a move/],
  ['/rooms/CODE/moves', { id: 'a', move: 'undo' }, 409, 'No ball has been called yet.'],
])('%s is refused clearly (%#)', async (path, body, status, message) => {
  const hall = await server();
  const { code, token } = await hall.open();
  const reply = await hall.ask(path.replace('CODE', code), { body, token });
  expect(reply.status).toBe(status);
  expect(reply.error.message).toMatch(message);
});

test.each(['bingo', 'duel'])('nobody joins %s under a name that shows nothing', async (game) => {
  const room = await (await server()).open({}, game);
  for (const name of ['\u200b', '\u3164', '\u2800 \u2060\ufe0f']) {
    expect(await room.join(name)).toMatchObject({ status: 400, error: { code: 'no-name' } });
  }
  expect((await room.get()).seq).toBe(0);
});

test('whatever a request leaves out, no refusal says "undefined"', async () => {
  const hall = await server();
  const configs = [
    { games: [{}] },
    { games: [''] },
    { prizes: [{}] },
    { prizes: [{ reward: 'Wine' }] },
    { prizes: [null] },
  ];
  const replies = [await hall.ask('/rooms', { body: {} })];
  for (const config of configs)
    replies.push(await hall.ask('/rooms', { body: { game: 'bingo', config } }));
  for (const [game, moves] of Object.entries({
    bingo:
      'undo,back,again,claim,award,withdraw,show,plan,plan [{}],plan [{"prizes":[{}]}],cards,sell,cards-each,remove,remove 9,admit,join',
    duel: 'secret,guess,reply,reply 1/2,correct,correct 1,note,rematch,join',
  })) {
    const room = await hall.open({}, game);
    const { code, token } = room;
    for (const body of [{}, { id: 1 }, { move: 'call' }])
      replies.push(await hall.ask(`/rooms/${code}/moves`, { body, token }));
    replies.push(await hall.ask(`/rooms/${code}/players`, { body: {} }));
    for (const seat of [token, (await room.join('Ann')).token]) {
      for (const move of moves.split(',')) replies.push(await room.move(move, { token: seat }));
    }
  }
  const messages = replies.flatMap(({ error }) => error?.message ?? []);
  expect(messages.length).toBeGreaterThan(50);
  expect(messages.filter((message) => message.includes('undefined'))).toEqual([]);
});

test('a name stays text', async () => {
  const room = await (await server()).open();
  const name = `'); DROP TABLE moves;-- <b>"🎲`;
  expect((await room.get((await room.join(name)).token)).view.you.name).toBe(name);
});

test('guessing codes is throttled, and never shuts a hall out of its own room', async () => {
  let now = new Date();
  const hall = await server({ now: () => now });
  const [own, other] = [await hall.open(), await hall.open()];
  const address = '192.0.2.50';
  const statusOf = async (path, body) =>
    (await hall.ask(`/rooms/${path}`, { address, body })).status;
  expect(await statusOf(own.code.toLowerCase())).toBe(200);
  const guesses = await Promise.all(
    Array.from({ length: 25 }, (_, guess) => statusOf(`UUUU${10 + guess}`)),
  );
  expect(guesses.filter((status) => status === 404)).toHaveLength(20);
  expect([
    await statusOf(other.code),
    await statusOf(`${own.code}/players`, { name: 'Ann' }),
  ]).toEqual([429, 201]);
  now = new Date(now.getTime() + 61_000);
  expect(await statusOf(other.code)).toBe(200);
});

test.each([
  ['2001:db8:0:1::1', '2001:DB8::1:ffff:0:0:2', 429],
  ['2001:db8:0:1::1', '2001:db8:0:2::1', 200],
  ['::ffff:192.0.2.1', '192.0.2.1', 429],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2', 200],
])('after %s has used up its requests, %s gets %i', async (first, address, status) => {
  const hall = await server({ limits: { requestsPerAddressMinute: 1 } });
  await hall.ask('/health', { address: first });
  expect((await hall.fetch(`${ORIGIN}/api/health`, {}, address)).status).toBe(status);
});

test.each([
  [{ rooms: 2 }, (hall) => hall.ask('/rooms', { body: { game: 'duel' } }), 1, /up to 2 rooms/],
  [
    { roomsPerAddressHour: 3 },
    (hall) => hall.ask('/rooms', { body: { game: 'duel' } }),
    2,
    /3 new rooms in an hour/,
  ],
  [
    { bulkyBodiesPerAddressHour: 2, bodyBytes: 80 },
    (_, room) => room.move(`plan ${JSON.stringify([{ deck: { items: [...'abcdefghi'] } }])}`),
    2,
    /2 long decks or records in an hour/,
  ],
  [{ playersPerRoom: 2 }, (_, room) => room.join('Ann'), 2, /up to 2 players/],
  [{ movesPerRoom: 3 }, (_, room) => room.move('call'), 3, /all the moves/],
  [{ recordCharacters: 10 }, (_, room) => room.move('call'), 2, /all the moves/],
  [{ hostMovesPerMinute: 4 }, (_, room) => room.move('call'), 4, /4 moves in a minute/],
  [{ requestsPerAddressMinute: 5 }, (_, room) => room.get(), 4, /5 requests in a minute/],
])('the limit %o holds', async (limits, act, allowed, message) => {
  const hall = await server({ limits });
  const room = await hall.open();
  for (let count = 0; count < allowed; count++)
    expect((await act(hall, room)).error).toBeUndefined();
  expect((await act(hall, room)).error.message).toMatch(message);
});

test('guests cannot use up the moves that the host needs for calling', async () => {
  const room = await (await server({ limits: { movesPerRoom: 10 } })).open();
  for (let guest = 0; guest < 9; guest++) expect((await room.join('Bo')).error).toBeUndefined();
  expect((await room.join('Cy')).error.code).toBe('full');
  expect((await room.move('call')).status).toBe(200);
});

test('one guest cannot use up the moves that the others need for claiming', async () => {
  const config = {
    deck: { items: [...'abcdefghi'] },
    pattern: 'X../.../... anywhere',
    noCaller: true,
  };
  const hall = await server({ limits: { recordCharacters: 1500, guestMoveCharacters: 280 } });
  const room = await hall.open(config);
  const { token } = await room.join(`Ann${' '.repeat(5000)}`);
  const other = await room.join('Bo');
  const mark = (spaces) => room.move(`marked 9996 1${' '.repeat(spaces)}`, { token });
  expect((await mark(280)).error.message).toMatch(/280 characters/);
  for (let count = 0; count < 3; count++) expect((await mark(250)).status).toBe(200);
  expect((await mark(250)).error.message).toMatch(/for one guest/);
  expect((await room.move('marked 9995 1', { token: other.token })).status).toBe(200);
});

test('a room that is full of moves can still be closed', async () => {
  const room = await (await server({ limits: { movesPerRoom: 1 } })).open();
  await room.move('call');
  expect((await room.move('close')).status).toBe(200);
});

test('a stream that ends makes room for another', async () => {
  const room = await (await server({ limits: { streamsPerAddress: 2 } })).open();
  const streams = [await room.stream(), await room.stream(), await room.stream()];
  await streams[0].body.cancel();
  streams.push(await until(() => room.stream().then((next) => next.ok && next)));
  streams.push(await room.stream());
  expect(streams.map(({ status }) => status)).toEqual([200, 200, 429, 200, 429]);
  await Promise.all(streams.map(({ body }) => body.cancel()));
});

test.each([
  [{ 'Sec-Fetch-Site': 'cross-site' }, 403],
  [{ Origin: 'http://elsewhere.test', 'Content-Type': 'text/plain' }, 403],
  [{ Origin: 'http://parlour.test', 'Content-Type': 'application/json' }, 201],
])("only the server's own pages can open a room: %o", async (headers, status) => {
  const hall = await server();
  expect((await hall.ask('/rooms', { body: { game: 'duel' }, headers })).status).toBe(status);
});

test('2,000 guests behind one address join, look and listen, each with a card of their own', async () => {
  const room = await (await server()).open();
  const serials = new Set();
  for (let guest = 0; guest < 2000; guest++) {
    const { token } = await room.join(`Guest ${guest}`);
    serials.add((await room.get(token)).view.you.serials[0]);
  }
  expect(serials.size).toBe(2000);
  const streams = await Promise.all([...serials].map(() => room.stream()));
  expect(new Set(streams.map(({ status }) => status))).toEqual(new Set([200]));
  await Promise.all(streams.map(({ body }) => body.cancel()));
}, 600_000);

test('a host cannot grow the list of winners without end', async () => {
  const room = await (await server()).open();
  await room.move('call');
  for (let award = 0; award < 101; award++) await room.move('award Ann');
  expect((await room.get(room.token)).view.winners).toHaveLength(100);
});
