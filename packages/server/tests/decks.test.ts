import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import {
  BingoGuest,
  createRoom,
  fetchRecord,
  moveNightToRoom,
  RoomClient,
  Seats,
} from '@parlour/client/internal/rooms';
import { memoryStore, Session, unwrap } from '@parlour/engine';
import { auditNight, nightGame, seatOfHelper } from '@parlour/engine/internal/night';
import { say } from '@parlour/messages';
import { expect, onTestFinished, test } from 'vitest';
import { listen, ORIGIN, server, until } from './hall.ts';

const deckOf = (length, item, title = '') => ({
  title,
  items: Array.from({ length }, (_, at) => item(at + 1)),
});
/** The longest faces and questions, in a script of three bytes a character. */
const longDeck = (title) =>
  deckOf(
    1000,
    (n) => ({ face: `${title}${n}`.padEnd(80, '答'), questions: [`${n}?`.padEnd(200, '問')] }),
    title,
  );
const SEVENS = deckOf(9, (n) => ({ face: `${7 * n}`, questions: [`7 × ${n}`] }), 'Sevens');
const MEETING = { deck: deckOf(9, (n) => `Phrase ${n}`), noCaller: true };
const plan = (...games) => `plan ${JSON.stringify(games)}`;

function follow(room) {
  room.connect();
  onTestFinished(() => room.disconnect());
  return room;
}

async function guestOf(hall, { code }, store = memoryStore()) {
  const place = { origin: ORIGIN, fetch: hall.fetch, code };
  const seat = unwrap(await new Seats(store).take(place, 'Ann'));
  follow(seat.room);
  const guest = new BingoGuest(seat);
  const row = (at) => guest.snapshot().cards[0].card.rows[at];
  const news = () => guest.snapshot().news && say(guest.snapshot().news.words);
  return { guest, row, news, store };
}

test('a long deck opens a room, is planned into it and is sent to each device once', async () => {
  const hall = await server();
  let received = 0;
  async function fetch(url, init) {
    const response = await hall.fetch(url, init);
    if (!url.endsWith('/events')) received += Number(response.headers.get('Content-Length'));
    return response;
  }
  const access = unwrap(
    await createRoom({ origin: ORIGIN, fetch }, 'bingo', { deck: longDeck('A') }),
  );
  const room = hall.room(access);
  const tokens = [access.token, (await room.join('Ann')).token, undefined];
  const clients = [];
  for (const token of tokens)
    clients.push(follow(unwrap(await RoomClient.open({ ...access, token }))));
  const [host] = clients;
  const all = (check) => until(() => clients.every((client) => check(client.snapshot().view)));
  const events = listen(await room.stream());

  const { format } = nightGame.parseConfig({ deck: longDeck('B') }).value.games[0];
  unwrap(await host.play(plan({ deck: longDeck('B') }, ...Array(49).fill({ format }))));
  await all(({ deck }) => deck.title === 'B');
  expect(received).toBeLessThan(4_000_000);
  const decks = clients.map((client) => client.snapshot().view.deck);
  received = 0;
  for (const move of ['call', 'reveal', 'end', 'next', 'call']) unwrap(await host.play(move));
  await all(({ game, asked }) => game === 2 && asked);
  clients.forEach((client, at) => expect(client.snapshot().view.deck).toBe(decks[at]));
  expect(received).toBeLessThan(200_000);
  expect(Math.max(...events.map((event) => JSON.stringify(event).length))).toBeLessThan(2000);
  // A script that knows nothing of references gets the same.
  expect((await room.get(room.token)).view).toEqual(host.snapshot().view);

  for (let game = 2; game < 50; game++) for (const move of ['end', 'next']) await room.move(move);
  await room.move('close');
  expect(unwrap(auditNight(unwrap(await fetchRecord(access)))).sound).toBe(true);
});

test('a night with long decks moves into a room, whose decks never use up its calls', async () => {
  const hall = await server();
  const store = memoryStore();
  const config = { games: [{ deck: longDeck('A') }, { deck: longDeck('B') }] };
  const night = await Session.open(
    nightGame,
    { store, now: () => '2026-01-05T19:00:00Z' },
    { config, seed: 'parlour' },
  );
  const { asked } = unwrap(await night.play('call'));
  const access = await moveNightToRoom({ origin: ORIGIN, fetch: hall.fetch }, store, night);
  const room = hall.room(unwrap(access));
  expect((await room.get()).view.asked).toEqual(asked);

  const long = plan({ deck: longDeck('C') });
  await room.move('appoint caller');
  const helper = await room.redeem((await room.issue({ seat: seatOfHelper(1) })).pass);
  for (const { token } of [await room.join('Ann'), helper])
    expect((await room.move(long, { token })).error.message).toMatch('up to 64 KiB');
  const replies = [];
  for (let tries = 0; tries < 5; tries++) replies.push(await room.move(long));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200, 409]);
  expect(replies[4].error.message).toMatch('up to 5 MiB of decks');
  expect((await room.move('call')).status).toBe(200);
});

test('of two callers, neither asks, shows or settles what they have not seen', async () => {
  const hall = await server();
  const room = await hall.open({ games: [{ deck: SEVENS }, MEETING] });
  const { guest, row } = await guestOf(hall, room);
  const look = async () =>
    unwrap(
      await RoomClient.open({
        origin: ORIGIN,
        fetch: hall.fetch,
        code: room.code,
        token: room.token,
      }),
    );
  /** One caller makes the first moves, and another, who has not heard of them, the last. */
  async function cross(...moves) {
    const late = await look();
    for (const move of moves.slice(0, -1)) expect((await room.move(move)).status).toBe(200);
    return (await late.play(moves.at(-1))).problem?.code;
  }
  expect(await cross('call', 'call')).toBe('stale');
  expect(await cross('call', 'reveal')).toBe('stale');
  expect(await cross('reveal', 'call', 'reveal')).toBe('stale');
  expect(await cross('reveal', 'call')).toBeUndefined();
  expect((await room.get()).view).toMatchObject({ called: { length: 3 }, asked: { length: 1 } });

  for (const move of ['end', 'next']) await room.move(move);
  await until(() => guest.snapshot().view.game === 2);
  for (const { number } of row(0)) await guest.toggle(9996, number);
  await guest.claim();
  expect(await cross('decline 9996', 'accept 9996')).toBe('stale');
  await until(() => !guest.snapshot().view.shouts);
  await guest.claim();
  expect(await cross('accept 9996', 'next')).toBe('stale');
  expect((await room.get()).view.winners).toHaveLength(1);
});

test('a guest answers by hand, and hears the outcome of a Bingo once the answer is shown', async () => {
  const hall = await server();
  const room = await hall.open({ deck: SEVENS });
  const { guest, row, news, store } = await guestOf(hall, room);
  const [first, second, third] = row(0);
  async function host(...moves) {
    for (const move of moves) await room.move(move);
    const { view } = await room.get();
    const moment = ({ called, asked }) => `${called} ${asked}`;
    await until(() => moment(guest.snapshot().view) === moment(view));
  }
  await host(`call ${first.number}`, `call ${second.number}`, 'reveal', `call ${row(1)[0].number}`);
  expect([guest.snapshot().byHand, row(0).some(({ marked }) => marked)]).toEqual([true, false]);
  for (const { face } of row(0)) unwrap(await guest.toggleTyped(face));
  expect(news()).toBe('Card 9996 is complete, if your answer is right.');
  await guest.claim();
  expect(news()).toMatch('It is checked when the answer is shown');
  await host('reveal');
  const reloaded = await guestOf(hall, room, store);
  for (const heard of [news(), reloaded.news()])
    expect(heard).toBe(`No Bingo this time. Card 9996 still needs “${third.face}”.`);

  await guest.setByHand(false);
  await host(`call ${third.number}`);
  expect(row(0).map(({ marked }) => marked)).toEqual([true, true, false]);
  // A Bingo that the marks do not bear out never reaches the hall, though this one would be good.
  await guest.claim();
  expect(news()).toMatch('mark your answer by hand');
  await guest.setByHand(true);
  await guest.toggle(9996, third.number);
  await guest.claim();
  expect(news()).toBe('Your marks do not make the pattern yet: 1 to go.');
  expect((await room.get()).view.shouts).toBeUndefined();
  await guest.toggle(9996, third.number);
  await guest.claim();
  await host('reveal');
  expect(news()).toBe('Bingo! You won.');
});

test('with no caller a guest shows their marks, and hears what the host makes of them', async () => {
  const hall = await server();
  const room = await hall.open(MEETING);
  const { guest, row, news, store } = await guestOf(hall, room);
  const mark = async (...cells) => {
    for (const { number } of cells) await guest.toggle(9996, number);
  };
  await mark(...row(0).slice(0, 2));
  await guest.claim();
  expect(news()).toBe('Your marks do not make the pattern yet: 1 to go.');
  await mark(row(0)[2]);
  expect(news()).toBe('Card 9996 is complete.');
  for (let presses = 0; presses < 2; presses++) await guest.claim();
  expect([news(), (await room.get()).seq]).toEqual([expect.stringMatching('host is looking'), 2]);
  await room.move('decline 9996');
  expect((await guestOf(hall, room, store)).news()).toMatch('did not accept card 9996');
  await mark(row(0)[2], ...row(1));
  expect(news()).toBe('Card 9996 is complete.');
  await until(() => guest.snapshot().view.refused);
  await guest.claim();
  await room.move('accept 9996');
  await until(() => news() === 'Bingo! You won.');
});

/** All that a guest, a seller and the audience can get from a room while one question is open. */
async function overhear(ball) {
  const hall = await server();
  const http = createServer(getRequestListener((request) => hall.fetch(request)));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => http.close().closeAllConnections());
  const song = (n) => ({ file: `${createHash('md5').update(`${n}`).digest('hex')}.mp3`, from: n });
  const deck = deckOf(9, (n) => ({ face: `Face ${n}`, questions: [`Secret ${n}`], song: song(n) }));
  const games = [
    { deck },
    { deck: deckOf(9, (n) => ({ face: `${n}`, questions: [`Secret later ${n}`] })) },
  ];
  const night = await Session.open(
    nightGame,
    { store: memoryStore(), now: () => '2026-01-05T19:00:00Z' },
    { config: { games }, seed: 'parlour' },
  );
  const room = hall.room(
    await hall.ask('/rooms', { body: { game: 'bingo', record: night.snapshot().record } }),
  );
  const address = `http://127.0.0.1:${http.address().port}/api/rooms/${room.code}`;
  const tokens = [(await room.join('Ann')).token, undefined];
  for (const [at, role] of ['door', 'checker'].entries()) {
    await room.move(`appoint ${role}`);
    tokens.push((await room.redeem((await room.issue({ seat: seatOfHelper(at + 1) })).pass)).token);
  }
  for (const move of ['call 1', 'call 2', 'undo', 'reveal', `call ${ball}`, 'show 9996'])
    expect((await room.move(move)).status).toBe(200);

  const heard = [];
  const balls = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const verbs = ['call', 'strike', 'marked 9996', 'accept 9996', 'correct 1 to', 'claim'];
  const moves = [
    ...balls.flatMap((each) => verbs.map((verb) => `${verb} ${each}`)),
    ...[
      'claim',
      'claim',
      'claim 9996',
      'decline 9996',
      'reveal',
      'undo',
      'end',
      'close',
      'plan []',
    ],
  ];
  const paths = [
    '',
    '?has=',
    '/record',
    '/pictures',
    ...balls.map((n) => `/pictures/${song(n).file}`),
  ];
  for (const token of tokens) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    for (const [id, move] of moves.entries()) {
      const body = JSON.stringify({ id, move });
      heard.push(await (await fetch(`${address}/moves`, { method: 'POST', headers, body })).text());
    }
    for (const path of paths) heard.push(await (await fetch(address + path, { headers })).text());
    const events = (await fetch(`${address}/events`, { headers })).body.getReader();
    heard.push(new TextDecoder().decode((await events.read()).value));
    await events.cancel();
  }
  expect((await room.get(room.token)).view.host.hidden).toEqual([ball]);
  return heard.join('\n');
}

test('over HTTP, nothing tells one hidden answer from another, and no other question is heard', async () => {
  const [one, other] = [await overhear(3), await overhear(8)];
  expect(new Set(one.match(/Secret[\w ]*|\.mp3/g))).toEqual(new Set(['Secret 3']));
  expect(one.replaceAll('Secret 3', 'Secret 8')).toBe(other);
});
