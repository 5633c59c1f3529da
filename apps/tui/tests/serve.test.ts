import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BIN, holdPort, outcome, scratchFolder, start } from './parlour.ts';

/** The command laid out as in the package, with one page in place of the web app. */
function install({ isBuilt = true } = {}) {
  const root = scratchFolder();
  writeFileSync(join(root, 'package.json'), '{"type": "module"}');
  symlinkSync(join(BIN, '../../../../node_modules'), join(root, 'node_modules'));
  cpSync(dirname(BIN), join(root, 'apps/tui/dist'), { recursive: true });
  for (const folder of ['apps/web/dist', 'packages/print/public'])
    mkdirSync(join(root, folder), { recursive: true });
  if (isBuilt) writeFileSync(join(root, 'apps/web/dist/index.html'), 'Home');
  return join(root, 'apps/tui/dist/parlour.js');
}

/** What the command prints as it starts, and a room on its server. */
async function serve(flags) {
  const { port, release } = await holdPort();
  await release();
  const child = start(`serve --port ${port} ${flags}`.trim(), install());
  onTestFinished(() => void child.kill());
  let stdout = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  await expect.poll(() => stdout, { timeout: 30_000 }).toContain('Rooms are kept in SQLite');
  const address = `http://127.0.0.1:${port}`;
  const opened = await fetch(`${address}/api/rooms`, { method: 'POST', body: '{"game":"duel"}' });
  const room = address + opened.headers.get('Location');
  return { child, stdout, address, room, origin: (await (await fetch(room)).json()).origin };
}

test.each(['SIGTERM', 'SIGINT'])('serves on loopback until %s, even mid-reply', async (signal) => {
  const { child, stdout, address, room } = await serve('');
  expect(stdout).toContain(address);
  expect(await (await fetch(address)).text()).toBe('Home');
  expect((await fetch(`${room}/events`)).status).toBe(200);
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('after a stop, the database file alone holds every move', async () => {
  const [first, second] = [scratchFolder(), scratchFolder()];
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('PARLOUR_DATA', first);
  const { child, room } = await serve('');
  await fetch(`${room}/players`, { method: 'POST', body: '{"name":"Ann"}' });
  child.kill();
  await once(child, 'exit');
  cpSync(join(first, 'server/rooms.db'), join(second, 'server/rooms.db'));
  vi.stubEnv('PARLOUR_DATA', second);
  const { address } = await serve('');
  expect(await (await fetch(address + new URL(room).pathname)).text()).toContain('"Ann"');
});

test('a busy port is named', async () => {
  const { port, release } = await holdPort();
  const stderr = `Port ${port} is already in use; choose another with --port.\n`;
  expect(await outcome(start(`serve --port ${port}`, install()))).toEqual({
    stdout: '',
    stderr,
    code: 2,
  });
  await release();
});

test('a missing build is named', async () => {
  const { port, release } = await holdPort();
  await release();
  const { stderr, code } = await outcome(
    start(`serve --port ${port}`, install({ isBuilt: false })),
  );
  expect(stderr).toContain('has not been built');
  expect(code).toBe(2);
});

test('on loopback there is no QR code, and links have no other address', async () => {
  const { stdout, origin } = await serve('');
  expect(stdout).toContain('To let phones in, use --host 0.0.0.0.');
  expect(stdout).not.toContain('█');
  expect(origin).toBeUndefined();
});

test('a server behind a proxy is not advised to open itself to every network', async () => {
  expect((await serve('--behind-proxy')).stdout).not.toContain('--host');
});

test('a loopback --url is not offered to other devices', async () => {
  const { stdout, origin } = await serve('--url http://localhost:8080');
  expect(stdout).toContain('use http://localhost:8080, which only this computer can open.\nRooms');
  expect(origin).toBe('http://localhost:8080');
});

test('behind a proxy, its address is in the links', async () => {
  const { stdout, origin } = await serve('--behind-proxy --url https://bingo.example.org/');
  expect(stdout).toContain('Other devices can open https://bingo.example.org\n███');
  expect(origin).toBe('https://bingo.example.org');
});
