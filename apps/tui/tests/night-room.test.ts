import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { holdPort, parlour, scratchFolder, start } from './parlour.ts';
import { serveRooms } from './rooms.ts';

const night = (server, input, ...more) =>
  parlour(['bingo', 'night', '--server', server, ...more], input);
const linkIn = ({ stdout }) => /Guests join at (\S+)/.exec(stdout)[1];
const PLAN = ['--title', 'Fair', '--game', 'speed30: full = Cake'];

beforeEach(() => void vi.stubEnv('PARLOUR_DATA', scratchFolder()));

test('a room is hosted from its first guest to its audit, and this machine keeps a copy', async () => {
  const server = await serveRooms();
  const link = linkIn(await night(server.origin, 'call', ...PLAN));
  const guest = await server.join(link.slice(-6), 'Ann');
  const calling = await night(link, `guests\nadmit 1\n${'call\n'.repeat(29)}`);
  expect(calling.stdout).toMatch(/Seat 1: Ann, waiting\n.*Ann is in this game\./s);
  await guest.play('claim');

  const file = join(scratchFolder(), 'night.json');
  const closing = await night(server.origin, `close\nexport ${file}\n`, ...PLAN);
  expect(closing.stdout).toMatch(/won by Ann \(card 9996\)/);
  const digest = /Digest: (.*)/.exec(closing.stdout)[1];
  const audit = await parlour(['bingo', 'audit', '-', '--digest', digest], readFileSync(file));
  expect(audit.stdout).toContain("The file matches the hall's digest.");
  expect((await parlour('bingo night --winners -')).stdout).toContain('Cake,9996,Ann');
});

test('the same command takes its room up again, and another plan opens another', async () => {
  const { origin } = await serveRooms();
  const first = linkIn(await night(origin, '', ...PLAN));
  expect(linkIn(await night(origin, ''))).toBe(first);
  expect(linkIn(await night(origin, '', '--format', 'uk90'))).not.toBe(first);
  expect(linkIn(await night(origin, '', ...PLAN, '--new'))).not.toBe(first);
});

test('a script that loses a move is told once, and its later lines are not played', async () => {
  const server = await serveRooms();
  const child = start(`bingo night --server ${server.origin}`);
  const exit = once(child, 'close');
  let heard = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (heard += text));
  await expect.poll(() => heard).toContain('Commitment');
  await server.stop();
  child.stdin.write('call 4\ncall 8\n');
  expect((await exit)[0]).toBe(2);
  expect(heard).toMatch(
    /Waiting for the server: Ball 4…\nBall 4 got no answer.*\nNo later line.*\nThe room is still open/,
  );
});

test("another's room and a missing server are refused with the cause", async () => {
  const room = await (await serveRooms()).open('bingo', {});
  const { port, release } = await holdPort();
  await release();
  expect(
    await Promise.all([night(room.link, 'call'), night(`127.0.0.1:${port}`, 'call')]),
  ).toMatchObject([
    { code: 2, stderr: expect.stringMatching(/^Only the device that opened/) },
    { code: 2, stderr: expect.stringMatching(/cannot be reached/) },
  ]);
});
