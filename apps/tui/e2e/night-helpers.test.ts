import { expect, test } from 'vitest';
import { serveRooms } from '../tests/rooms.ts';
import { pathWith, readyNight } from './night.ts';
import { openTerminal } from './terminal.ts';

const linkOn = (terminal) => /http\S+#pass=\S+/.exec(terminal.screen())[0];

test('a night opens a room in mid-game, gains a caller, and moves to another terminal', async () => {
  const { origin } = await serveRooms();
  const host = await readyNight();
  await host.tap('Space', 'Call 1 of 75');
  await host.tap('@', "What is the server's address?");
  host.paste(`${origin}\r`);
  await host.shows(/Call 1 of 75.*0 guests/s);

  await host.tap('@', 'Add a second caller');
  await host.tap('Down Down Enter', "What is the helper's name?");
  await host.tap('Mia Enter', /Second caller: Mia +link not used yet.*█▀▀▀█/s);
  const caller = openTerminal(`join ${linkOn(host)}`, { env: pathWith() });
  await host.shows('has joined');
  await caller.shows('Call 1 of 75');
  caller.press('Space');
  await caller.shows('Call 2 of 75');
  caller.press('m');
  await caller.shows('End this game');
  expect(caller.screen()).not.toMatch(/Close the night|Helpers|Sell|Lock/);
  caller.press('Escape');

  await host.tap('Escape', 'Add a checker');
  await host.tap('Down Down Down Enter', 'Make a new link');
  await host.tap('Down Enter', 'Take this role back?');
  await host.tap('y', 'Add a checker');
  await caller.shows('The host has taken this role back.');
  await caller.hides('space call');

  await host.tap('Escape', 'Call 2 of 75');
  await host.tap('>', 'Hand the room over');
  await host.tap('Enter', '#pass=host.');
  const next = openTerminal(`join ${linkOn(host)} --plain`);
  await next.shows('Called so far: 1 45');
  await host.shows('This room has moved');
  await host.tap('Escape', /✗ This room has moved to another device.*Call 2 of 75/s);

  // Line mode stops too, though nothing is typed.
  next.paste('recovery\r');
  await next.shows('--recover');
  const [code] = /\w{4}(-\w{4}){3}/.exec(next.screen());
  const [room] = /http\S+room\/\w{6}/.exec(next.screen());
  const last = openTerminal(`bingo night --server ${room} --recover ${code}`);
  await last.shows('Call 2 of 75');
  await next.shows('This room has moved');
  await next.endsCleanly();
});
