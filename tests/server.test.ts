import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen, range, scratchFolder, serve, until } from './hall.ts';
import { freePort } from './serving.ts';

vi.setConfig({ testTimeout: 300_000, hookTimeout: 300_000 });

test('it is healthy, and sets security headers everywhere', async () => {
  const { origin } = await serve();
  const health = await fetch(`${origin}/api/health`);
  expect(await health.json()).toMatchObject({ status: 'ok', database: 'sqlite' });
  for (const path of ['/', '/bingo/night', '/no-such-page', '/sw.js', '/api/health']) {
    const headers = Object.fromEntries((await fetch(origin + path)).headers);
    expect(headers).toMatchObject({
      'content-security-policy': expect.stringMatching(
        /default-src 'self'.*frame-ancestors 'none'/,
      ),
      'x-frame-options': 'DENY',
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    });
    expect(headers['content-security-policy']).not.toMatch(/'unsafe-eval'|upgrade-insecure/);
  }
});

test('files are compressed for those who ask, and kept only while they cannot change', async () => {
  const { origin } = await serve();
  const page = await fetch(`${origin}/bingo`);
  const html = await page.text();
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'content-encoding': 'gzip',
    vary: 'Accept-Encoding',
  });
  const [plain] = await once(get(`${origin}/bingo`), 'response');
  expect(await text(plain)).toBe(html);
  const headers = { 'If-None-Match': page.headers.get('ETag') };
  expect((await fetch(`${origin}/bingo`, { headers })).status).toBe(304);

  for (const [path, status, rule] of [
    [html.match(/\/_next\/static\/[^"]+\.js/)[0], 200, 'public, max-age=31536000, immutable'],
    ['/', 200, 'public, max-age=0, must-revalidate'],
    ['/sw.js', 200, 'public, max-age=0, must-revalidate'],
    ['/room/ABC123', 200, 'private, no-store'],
    ['/room/ABC123/projector', 200, 'private, no-store'],
    ['/room/ABC123/kitchen', 404, 'private, no-store'],
    ['/room/ABC%zz', 404, 'private, no-store'],
    ['/bulls.html', 404, 'private, no-store'],
    ['/404', 404, 'private, no-store'],
    ['/_next/static/gone.js', 404, 'private, no-store'],
    ['/..%2fpackage.json', 404, 'private, no-store'],
  ]) {
    const reply = await fetch(origin + path);
    expect([path, reply.status, reply.headers.get('Cache-Control')]).toEqual([path, status, rule]);
  }
});

test('a slash after a page is dropped, and the query is kept', async () => {
  const { origin } = await serve();
  for (const path of ['/bulls', '/room/ABC123', '/room/ABC123/projector']) {
    const reply = await fetch(`${origin + path}/?seed=a%20b`, { redirect: 'manual' });
    expect([reply.status, reply.headers.get('Location')]).toEqual([308, `${path}?seed=a%20b`]);
  }
  expect((await fetch(`${origin}//bulls/`, { redirect: 'manual' })).status).toBe(404);
});

test('a long reply of the API is compressed, and its events never are', async () => {
  const server = await serve();
  const { code, move } = await server.open();
  await move(
    `sell ${range(0, 499)
      .map((index) => 4 * index + 1)
      .join(' ')}`,
  );
  const room = `${server.origin}/api/rooms/${code}`;
  expect((await fetch(room)).headers.get('Content-Encoding')).toBe('gzip');
  expect((await fetch(`${room}/events`)).headers.get('Content-Encoding')).toBeNull();
  expect((await fetch(`${room}/events`, { method: 'HEAD' })).status).toBe(405);
});

test('SIGTERM ends it with streams open, and it has logged no token or join code', async () => {
  const data = scratchFolder();
  const server = await serve({ data });
  const room = await server.open();
  const guest = await room.join('Ann');
  const [events] = [listen(await room.stream()), await room.stream()];
  await Promise.all([room.move('call'), room.move('dance'), room.get(`${guest.token}x`)]);
  await until(() => events.at(-1)?.seq === 2);
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(server.output()).toBe(
    `Parlour is at ${server.origin} (Ctrl-C stops it).\nTo let phones in, use --host 0.0.0.0.\nRooms are kept in SQLite, in ${data}/server.\n`,
  );
});

test('a stalled socket holds nobody up, and skips to the present when it is read', async () => {
  const room = await (await serve()).open();
  // At 34 kB an event, 500 are far more than the system's buffers hold.
  await room.move(
    `sell ${range(0, 2499)
      .map((index) => 4 * index + 1)
      .join(' ')}`,
  );
  const stalled = await room.stream();
  const prompt = listen(await room.stream());
  for (let move = 0; move < 500; move++) await room.move(move % 2 ? 'undo' : 'call');
  await until(() => prompt.at(-1)?.seq === 501);
  expect(prompt.map(({ seq }) => seq)).toEqual(range(1, 501));
  const late = listen(stalled);
  await until(() => late.at(-1)?.seq === 501);
  expect(late.length).toBeLessThan(400);
});

test('a connection answers again after each refusal that leaves a body unread', async () => {
  const server = await serve();
  const { code, token } = await server.open();
  const socket = connect(Number(new URL(server.origin).port), '127.0.0.1');
  onTestFinished(() => socket.destroy());
  await once(socket, 'connect');
  let heard = '';
  socket.setEncoding('latin1').on('data', (text) => (heard += text));
  const statuses = () => [...heard.matchAll(/HTTP\/1\.1 (\d+)/g)].map((match) => Number(match[1]));
  const requests = [
    [413, 'POST /api/rooms'],
    [413, `POST /api/rooms/${code}/players`],
    [413, `POST /api/rooms/${code}/moves`, `Authorization: Bearer ${token}`],
    [401, `POST /api/rooms/${code}/moves`],
    [403, 'POST /api/rooms', 'Sec-Fetch-Site: cross-site'],
    [404, 'POST /api/rooms/UUUUUU/players'],
    [404, 'POST /api/nothing'],
    [405, 'PUT /api/rooms'],
    [405, 'GET /api/rooms'],
    [405, 'POST /bulls'],
    [200, 'GET /api/health'],
  ];
  const expected = [];
  for (const bytes of [200_000, 5_000_000]) {
    for (const [status, line, ...headers] of requests) {
      const head = [`${line} HTTP/1.1`, 'Host: 127.0.0.1', `Content-Length: ${bytes}`, ...headers];
      socket.write(`${head.join('\r\n')}\r\n\r\n${' '.repeat(bytes)}`);
      expected.push(status);
      await until(() => statuses().length === expected.length);
    }
  }
  expect(statuses()).toEqual(expected);
});

test.each([
  ['a forged address does not escape the throttle', [], (n) => `192.0.2.${n}`, 20],
  ['a proxy tells its clients apart', ['--behind-proxy'], (n) => `192.0.2.${n}`, 25],
  ['nor does one ahead of the proxy', ['--behind-proxy'], (n) => `192.0.2.${n}, 192.0.2.99`, 20],
])('X-Forwarded-For: %s', async (_, flags, forwardedFor, answered) => {
  const { ask } = await serve({ flags });
  const guesses = await Promise.all(
    range(10, 34).map((n) =>
      ask(`/rooms/UUUU${n}`, { headers: { 'X-Forwarded-For': forwardedFor(n) } }),
    ),
  );
  expect(guesses.map(({ status }) => status).sort()).toEqual(
    range(1, 25).map((n) => (n <= answered ? 404 : 429)),
  );
});

test('a PostgreSQL that is down is named without its password, and solo play is served', async () => {
  const address = `127.0.0.1:${await freePort()}`;
  const server = await serve({ env: { DATABASE_URL: `postgres://ann:hunter2@${address}/rooms` } });
  expect((await fetch(`${server.origin}/bulls`)).status).toBe(200);
  expect((await server.ask('/health', { token: 'a-token' })).status).toBe(503);
  await server.stop();
  expect(server.output()).toContain(
    `Rooms in PostgreSQL are unavailable: connect ECONNREFUSED ${address}.\n`,
  );
  expect(server.output()).not.toMatch(/hunter2|a-token|\n +at /);
});

test('a data folder that cannot be used is named', async () => {
  const data = scratchFolder();
  writeFileSync(join(data, 'server'), '');
  const server = await serve({ data });
  await server.stop();
  expect(server.output()).toMatch(
    /^Rooms in SQLite are unavailable: .*already exists.*server'\.$/m,
  );
});
