import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, holdPort, outcome, parlour, scratchFolder, start } from './parlour.ts';

/** The command laid out as in the package, with `server` in place of the web app. */
function install(server?: string) {
  const root = scratchFolder();
  writeFileSync(join(root, 'package.json'), '{"type": "module"}');
  cpSync(dirname(BIN), join(root, 'tui/dist'), { recursive: true });
  mkdirSync(join(root, 'web/dist'), { recursive: true });
  if (server) writeFileSync(join(root, 'web/dist/server.js'), server);
  return join(root, 'tui/dist/parlour.js');
}

const NEVER_ENDING_REPLY = `
  import { createServer } from 'node:http';
  const { PORT, HOSTNAME } = process.env;
  createServer((request, response) => response.writeHead(200, { host: HOSTNAME }).write('…'))
    .listen(PORT, HOSTNAME);`;

test.each(['SIGTERM', 'SIGINT'])('serves on loopback until %s, even mid-reply', async (signal) => {
  const { port, release } = await holdPort();
  await release();
  const child = start(`serve --port ${port}`, install(NEVER_ENDING_REPLY));
  const address = `http://127.0.0.1:${port}`;
  expect(String(await once(child.stdout, 'data'))).toContain(address);
  expect((await fetch(address)).headers.get('host')).toBe('127.0.0.1');
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a busy port is named', async () => {
  const { port, release } = await holdPort();
  const stderr = `Port ${port} is already in use; choose another with --port.\n`;
  expect(await parlour(`serve --port ${port}`)).toEqual({ stdout: '', stderr, code: 2 });
  await release();
});

test('a missing build is named', async () => {
  const { port, release } = await holdPort();
  await release();
  const { stderr, code } = await outcome(start(`serve --port ${port}`, install()));
  expect(stderr).toContain('has not been built');
  expect(code).toBe(2);
});

const ECHO = `
  import { createServer } from 'node:http';
  const { PORT, HOSTNAME, PARLOUR_URL } = process.env;
  createServer(({ headers }, response) => {
    const forwarded = headers['x-forwarded-for'];
    response.end(JSON.stringify({ database: 'postgresql', origin: PARLOUR_URL, forwarded }));
  }).listen(PORT, HOSTNAME);`;

/** What the command prints as it starts, and what the web app is then told. */
async function serve(flags) {
  const { port, release } = await holdPort();
  await release();
  const child = start(`serve --port ${port} ${flags}`, install(ECHO));
  let stdout = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  await expect.poll(() => stdout).toContain('Rooms are kept in PostgreSQL.');
  const headers = { 'X-Forwarded-For': '192.0.2.9' };
  return { stdout, told: await (await fetch(`http://127.0.0.1:${port}`, { headers })).json() };
}

test('on loopback there is no QR code, and no proxy is trusted', async () => {
  const { stdout, told } = await serve('');
  expect(stdout).toContain('To let phones in, use --host 0.0.0.0.');
  expect(stdout).not.toContain('█');
  expect(told).toEqual({ database: 'postgresql', origin: '' });
});

test('a server behind a proxy is not advised to open itself to every network', async () => {
  expect((await serve('--behind-proxy')).stdout).not.toContain('--host');
});

test('a loopback --url is not offered to other devices', async () => {
  const { stdout, told } = await serve('--url http://localhost:8080');
  expect(stdout).toContain('use http://localhost:8080, which only this computer can open.\nRooms');
  expect(told.origin).toBe('http://localhost:8080');
});

test("behind a proxy, its address is in the links and its header is the app's to read", async () => {
  const { stdout, told } = await serve('--behind-proxy --url https://bingo.example.org/');
  expect(stdout).toContain('Other devices can open https://bingo.example.org\n███');
  expect(told).toMatchObject({ origin: 'https://bingo.example.org', forwarded: '192.0.2.9' });
});
