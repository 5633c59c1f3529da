import { expect, test } from 'vitest';
import { firstGuestCards, numbersOn, serveRooms } from '../tests/rooms.ts';
import { openTerminal } from './terminal.ts';

const NO_COLOUR = { env: 'NO_COLOR=1' };
const marked = (number: number) => `[${String(number).padStart(2)}]`;
const calls = (balls: number[]) => balls.map((ball) => `call ${ball}`);

test('six cards are played through a wrong claim, a restart, a win and the close', async () => {
  const server = await serveRooms();
  const games = [
    { format: 'us75', pattern: 'full' },
    { format: 'uk90', pattern: 'line' },
  ];
  const host = await server.open('bingo', { games });
  await host.play('cards-each 6');
  const terminal = openTerminal(`join ${host.link}`, NO_COLOUR);
  await terminal.shows('What is your name?');
  terminal.paste('Quinn <b>\r');
  await terminal.shows(/Quinn <b>.*Waiting for the first ball.*╭ 9991 · 24 off/s);
  terminal.press('Left');
  await terminal.shows('╭ 9996 · 24 off');

  const [last, ...others] = numbersOn((await firstGuestCards(host))[3]);
  await host.play(...calls(others));
  await terminal.shows(/Call 23 of 75.*╭ 9994 · 1 off/s);
  terminal.press('b');
  await terminal.shows(`Card 9994 still needs ${last}.`);

  await server.stop();
  await terminal.shows('The connection is lost.');
  await server.start();
  await host.play(`call ${last}`);
  await terminal.shows('Card 9994 is complete');
  await terminal.hides('The connection is lost.');
  terminal.press('b');
  await terminal.shows(/won by Quinn <b> \(card 9994\) on call 24.*Bingo! You won/s);

  await host.play('next', 'next', 'call 90');
  await terminal.shows(/Game 2 of 2.*Call 1 of 90/s);
  terminal.press('c');
  await terminal.shows(/(· +){9}90/);
  await host.play('close');
  await terminal.shows('The night is over.');
  terminal.press('q');
  await terminal.endsCleanly();
});

test('marks made by hand survive a kill, and a removed guest is told', async () => {
  const host = await (await serveRooms()).open('bingo', { format: 'us75', pattern: 'line' });
  const first = openTerminal(`join ${host.link} --name Anna`, NO_COLOUR);
  await first.shows('9996');
  const [seen, missed] = numbersOn((await firstGuestCards(host))[0]);
  await host.play(...calls([seen, missed]));
  await first.shows(marked(missed));
  first.paste(`m${seen}\r99\r`);
  await first.shows('"99" is on none of your cards.');
  first.signal('SIGKILL');

  const second = openTerminal('', { ...NO_COLOUR, data: first.data });
  await second.shows('Pull up a chair.');
  second.press('8');
  await second.shows("What is the room's link?");
  second.paste(`${host.link}\r`);
  await second.shows(marked(seen));
  expect(second.screen()).not.toContain(marked(missed));
  expect((await host.view()).players).toBe(1);
  await host.play('remove 1');
  await second.shows('The host has removed you from this room.');
});

test('a duel keeps its secret unseen and its notes, through a quit and a rematch', async () => {
  const server = await serveRooms();
  const first = openTerminal(`bulls duel --server ${server.origin} --name Anna`);
  await first.shows(/Choose your secret.*\/room\/\w{6}/s);
  const [link, code] = /http\S+\/room\/(\w{6})/.exec(first.screen());
  first.paste('2381');
  await first.shows('│ • │ • │ • │ • │');
  const bob = await server.join(code, 'Bob');
  await bob.play('secret 4286');
  first.paste('\r1234\r\t5');
  await first.shows(/1\. +1 +2 +3 +4 +● ○ · ·.*5 ✗/s);
  expect(first.screen()).toMatch(/to crack: \?{4} +your secret: \?{4}/);
  first.press('q');
  await first.endsCleanly();
  expect(first.screen()).toContain(`parlour join ${link}`);

  await bob.play('guess 2345');
  const second = openTerminal(`join ${link}`, first);
  await second.shows(/5 ✗.*Make a guess|Make a guess.*5 ✗/s);
  second.press('s');
  await second.shows('your secret: 2381');
  second.paste('4286\ry');
  await second.shows(/You 1, Bob 0.*You won in 2 guesses. You asked for a rematch./s);
  await bob.play('rematch', 'secret 1234');
  await second.shows('Choose your secret.');
  expect(second.screen()).not.toContain('5 ✗');
  second.paste('9876\r');
  await second.shows('Waiting for Bob to guess.');
  second.press('g y');
  await second.shows(/You 1, Bob 1.*You gave up./s);
  second.press('l y');
  await second.shows('You left the match.');
  expect((await bob.view()).closed).toBe(true);
});

test('a guess waits for the server, can be given up, and is named on leaving', async () => {
  const server = await serveRooms();
  const bob = await server.open('duel', { name: 'Bob' });
  await bob.play('secret 4286');
  const terminal = openTerminal(`join ${bob.link} --name Anna`);
  await terminal.shows('Choose your secret.');
  await server.stop();
  terminal.paste('2381\r');
  await terminal.shows('Waiting for the server: Your secret');
  await server.start();
  await terminal.shows('Waiting for Bob to guess.');
  await terminal.hides(/Waiting for the server|connection is lost/);
  await bob.play('guess 1234');
  await terminal.shows('Make a guess.');

  await server.stop();
  terminal.paste('5678\r');
  await terminal.shows(/Guess 5678.*esc stop waiting/s);
  terminal.press('Escape');
  await terminal.shows(/Guess 5678 got no answer.*│ 5 │ 6 │ 7 │ 8 │.*x dismiss/s);
  terminal.press('x');
  await terminal.hides('got no answer');
  terminal.press('Enter');
  await terminal.shows('Waiting for the server: Guess 5678');
  terminal.press('C-c');
  await terminal.endsCleanly();
  expect(terminal.screen()).toContain('Not sent, or never answered: Guess 5678.');
});

test('a duel whose seats are taken is watched, with no secret before the end', async () => {
  const server = await serveRooms();
  const anna = await server.open('duel', { name: 'Anna' });
  const bob = await server.join(anna.code, 'Bob');
  await anna.play('secret 2381');
  await bob.play('secret 4286');
  const watchers = ['', '--plain'].map((flag) => openTerminal(`join ${anna.link} ${flag}`));
  for (const watcher of watchers) await watcher.shows('Both seats are taken');
  await anna.play('guess 1234');
  await watchers[0].shows(/\?{4}.*\?{4}.*1 +2 +3 +4 +● ○.*Waiting for Bob/s);
  await watchers[1].shows('Anna, guess 1, 1234: 1 bull, 1 cow');
  await bob.play('guess 2381');
  await watchers[0].shows(/Anna 0, Bob 1.*to crack: 4286.*Bob won in 1 guess/s);
  await bob.play('leave');
  await watchers[1].shows(/Bob's secret was 4286.\nAnna 0, Bob 1./);
  await watchers[1].endsCleanly();
});

test('line mode at a terminal hides the secret, and ends when the opponent leaves', async () => {
  const bob = await (await serveRooms()).open('duel', { name: 'Bob' });
  await bob.play('secret 4286');
  const terminal = openTerminal(`join ${bob.link} --name Anna --plain`);
  await terminal.shows('Choose your secret.');
  terminal.paste('2381\r');
  await terminal.shows('Waiting for Bob to guess.');
  await bob.play('guess 1234');
  await terminal.shows('Make a guess.');
  expect(terminal.screen()).not.toContain('2381');
  await bob.play('leave');
  await terminal.endsCleanly();
});
