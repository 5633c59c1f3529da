import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { parlour, scratchFolder, start } from './parlour.ts';
import { firstGuestCards, numbersOn, serveRooms } from './rooms.ts';

const SPEED = { format: 'speed30', pattern: 'full' };

beforeEach(() => void vi.stubEnv('PARLOUR_DATA', scratchFolder()));

/** The command on pipes that stay open. `hears` waits for a text, and skips what came before it. */
function converse(args: string) {
  const child = start(args);
  const exit = once(child, 'close');
  let unheard = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (unheard += text));
  return {
    child,
    says: (...lines: string[]) => child.stdin.write(`${lines.join('\n')}\n`),
    async hears(text: string) {
      await expect.poll(() => unheard).toContain(text);
      const [before, ...after] = unheard.split(text);
      unheard = after.join(text);
      return before;
    },
    code: async () => (await exit)[0],
  };
}

test('a guest claims too early, wins, plays the next game and is let go at the close', async () => {
  const server = await serveRooms();
  const host = await server.open('bingo', { games: [SPEED, { format: 'uk90', pattern: 'line' }] });
  const anna = converse(`join ${host.link}`);
  await anna.hears('What is your name?');
  anna.says('', 'Anna Lee');
  await anna.hears('Give a name to play under.');
  await anna.hears('Card 9996. 9 to go.');
  const numbers = numbersOn((await firstGuestCards(host))[0]);
  await host.play(...numbers.slice(1).map((ball) => `call ${ball}`));
  await anna.hears(`on card 9996. Needs ${numbers[0]}.`);
  anna.says('bingo');
  await anna.hears(`Card 9996 still needs ${numbers[0]}.`);

  await server.stop();
  await anna.hears('The connection is lost.');
  await server.start();
  await host.play(`call ${numbers[0]}`);
  await anna.hears('It is complete: type bingo to claim.');
  anna.says('Bingo!');
  await anna.hears('won by Anna Lee (card 9996) on call 9.\nBingo! You won.');
  await host.play('next', 'next');
  await anna.hears('Game 2 of 2, 90-ball: Line.');
  await anna.hears('Card 9996. Needs');
  await host.play('close');
  await anna.hears('The night is over.');
  await anna.hears('Yours to collect. Game 1: Full house, card 9996 on call 9.');
  expect(await anna.code()).toBe(0);
});

test('the seat and its marks come back, and the token is never shown', async () => {
  const host = await (await serveRooms()).open('bingo', SPEED);
  const first = await parlour(`join ${host.link} --name Anna`);
  expect(first.stdout).toContain(`To come back: parlour join ${host.link}\n`);
  const [number] = numbersOn((await firstGuestCards(host))[0]);
  const second = await parlour(`join ${host.link}`, `${number}\n31\ndance\n`);
  expect(second.stderr).toMatch(/"31" is on none of your cards.\n"dance" is not a command/);
  const third = await parlour(`join ${host.link} --name Other`);
  expect(third).toMatchObject({ code: 0, stderr: '' });
  expect(third.stdout).toContain('You are playing as Anna.');
  expect(third.stdout).toContain(`[${String(number).padStart(2)}]`);
  expect((await host.view()).players).toBe(1);

  const folder = join(process.env.PARLOUR_DATA, 'rooms');
  const { token } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8'));
  expect(JSON.stringify([first, second, third])).not.toContain(token);

  const anna = converse(`join ${host.link}`);
  await anna.hears('Card 9996.');
  await host.play('remove 1');
  await anna.hears('The host has removed you from this room.\nTo join again');
  expect(await anna.code()).toBe(0);
  expect((await parlour(`join ${host.link} --name Anna`)).stdout).toContain('Card 9995.');
});

test('a seat that cannot be saved is played under a warning', async () => {
  const host = await (await serveRooms()).open('bingo', SPEED);
  writeFileSync(join(process.env.PARLOUR_DATA, 'rooms'), '');
  const { stdout, stderr } = await parlour(`join ${host.link} --name Anna`);
  expect(stderr).toContain('quitting may lose your seat');
  expect(stdout).toContain('Card 9996.');
  expect(stdout).not.toContain('Your seat is kept');
});

test('a room that cannot be joined gets one sentence, before any question', async () => {
  const server = await serveRooms();
  const locked = await server.open('bingo', SPEED);
  await locked.play('lock');
  const full = await server.open('duel', {});
  await server.join(full.code, 'Bob');
  const open = await server.open('bingo', SPEED);
  const refuses = async (args: string | string[], sentence: string) => {
    const { stdout, stderr, code } = await parlour(args);
    expect({ stdout, code }).toEqual({ stdout: '', code: 2 });
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(sentence)]);
  };
  await refuses('join 7KQ2XM', "is not a room's link");
  await refuses(`join ${server.origin}/room/000000`, 'No room has the code 000000');
  await refuses(`join ${locked.link}`, 'The host has locked this room.');
  await refuses(`join ${full.link}`, 'This duel has its two players.');
  await refuses(['join', open.link, '--name', '\x1b[2J'], 'invisible control character');
  await refuses('bulls duel --server ftp://127.0.0.1', "is not a server's address");
  await refuses(`bulls duel --server ${server.origin} --paper`, 'cannot be used with');
  await refuses('bulls duel --name Anna', '--name needs --server');
  expect(await parlour(`join ${open.link}`)).toEqual({
    code: 0,
    stderr: '',
    stdout: 'What is your name?\nNo name was given, so no seat was taken.\n',
  });
  expect((await open.view()).players).toBe(0);
  await server.stop();
  await refuses(`join ${open.link}`, `cannot be reached at ${server.origin}`);
});

test("a duel is opened, and a script's lines wait for their turns through a rematch", async () => {
  const server = await serveRooms();
  const anna = converse(`bulls duel --server ${server.origin} --name Anna`);
  anna.says('2281', '2381', 'note 5 certain', '1 2 3 4', '4286', 'rematch', '9876', 'notes');
  await anna.hears(`this link: ${server.origin}/room/`);
  const code = await anna.hears('\n');
  await anna.hears('Waiting for someone to join.');
  const bob = await server.join(code, 'Bob');
  await bob.play('secret 4286');
  await anna.hears('You, guess 1, 1234: 1 bull, 1 cow');
  await bob.play('guess 2345');
  await anna.hears('Bob, guess 1, 2345: 2 bulls, 0 cows');
  await anna.hears("You won in 2 guesses.\nBob's secret was 4286.\nYou 1, Bob 0.");
  await anna.hears('You asked for a rematch.');
  await bob.play('rematch', 'secret 1234');
  await anna.hears('Notes: none.');
  await bob.play('guess 9876');
  await anna.hears('You 1, Bob 1.');
  anna.says('leave');
  await anna.hears('You left the match.');
  expect(await anna.code()).toBe(0);
});

test('--new opens a room for a game between players, and not a Bingo night', async () => {
  const server = await serveRooms();
  const anna = converse(`join ${server.origin} --new duel --name Anna`);
  await anna.hears(`Send your opponent this link: ${server.origin}/room/`);
  await server.join(await anna.hears('\n'), 'Bo');
  await anna.hears('You are playing Bo.');
  anna.says('quit');
  const night = converse(`join ${server.origin} --new bingo`);
  await night.hears('The new game must be duel');
  expect([await anna.code(), await night.code()]).toEqual([0, 2]);
});
