import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { holdPort, outcome, parlour, scratchFolder, start } from './parlour.ts';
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

test('books, prices and house rules are part of the plan that a room is found by', async () => {
  const { origin } = await serveRooms();
  const open = async (books, price, rule, input = '') =>
    linkIn(
      await night(
        origin,
        input,
        ...['--books', books, '--currency', 'EUR', '--book-price', price],
        ...['--game', `tambola ${rule}: full within 50 = 10% else 5`, '--game', 'us75'],
      ),
    );
  const first = await open('9', '2,50', 'draw-ties', 'sell 1\ncall');
  expect(await open('9', '2.5', 'draw-ties')).toBe(first);
  expect(await open('9', '3', 'draw-ties')).not.toBe(first);
  expect(await open('9', '2,50', 'in-turn')).not.toBe(first);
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

/** Runs a command as another machine would, with a data folder of its own. */
function elsewhere(args, input = '') {
  const child = start(args, undefined, { PARLOUR_DATA: scratchFolder() });
  child.stdin.end(input);
  return outcome(child);
}

test('each helper has the words of their role, by a link that works once', async () => {
  const { origin } = await serveRooms();
  const roles = 'appoint door Mia\nappoint checker\nappoint caller\nappoint cook\nlink 9';
  const host = await night(origin, roles, ...PLAN, '--cards', '20');
  expect(host.stderr).toMatch(/The role must be.*Nobody is helper 9/s);
  const [door, checker, caller] = host.stdout.match(/\S+#pass=\S+/g);
  const [selling, calling] = await Promise.all([
    elsewhere(['join', door], 'sell 1-5\ncall\nstatus\nhelp'),
    elsewhere(['join', caller], `${'call\n'.repeat(30)}close\nrecovery`),
  ]);
  expect(selling.stdout).toMatch(/Your role: Door.*5 cards in play.*\nsell /s);
  expect(selling.stdout).not.toMatch(/\n(call|close) /);
  expect(selling.stderr).toMatch(/^The door only sells.*Your role is kept/s);
  expect(calling.stderr.match(/A second caller only/g)).toHaveLength(2);
  expect((await elsewhere(['join', checker], 'claim 3 Bo')).stdout).toContain('won by Bo');
  expect(await elsewhere(['join', door])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already been used'),
  });
  expect((await night(origin, 'dismiss 2\nhelpers')).stdout).toMatch(
    /1\. Door: Mia – has joined\n2\. Checker \(helper 2\) – role taken back/,
  );
});

test('a saved night goes on in a room, is recovered elsewhere, and can be taken back', async () => {
  const { origin } = await serveRooms();
  const begun = await parlour(['bingo', 'night', ...PLAN], 'call 7');
  const [{ id }] = JSON.parse((await parlour('bingo night --json')).stdout).nights;
  const opened = await night(origin, 'call 8\nrecovery', '--resume', id);
  expect(opened.stdout).toContain(/Commitment.*/.exec(begun.stdout)[0]);
  const link = linkIn(opened);
  expect(linkIn(await night(origin, '', '--resume', id))).toBe(link);
  expect((await parlour('bingo night --list')).stdout).toContain(`Goes on in the room ${link}`);
  expect((await parlour(`bingo night --resume ${id}`)).stderr).toContain(`--take-back ${id}`);

  const code = /Recovery code: (\S+)/.exec(opened.stdout)[1].toLowerCase();
  expect((await night(origin, '', '--recover', code)).stderr).toMatch(/needs the room's link/);
  const recovered = await elsewhere(['bingo', 'night', '--server', link, '--recover', code]);
  expect(recovered.stdout).toContain('Called so far: 7 8');
  for (const place of [link, origin])
    expect((await night(place, 'call')).stderr).toContain('has moved to another device');
  expect((await parlour(`bingo night --take-back ${id}`)).stdout).toMatch(/Called so far: 7\n/);
});
