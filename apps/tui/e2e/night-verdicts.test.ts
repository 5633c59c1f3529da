import { expect, test } from 'vitest';
import { serveRooms } from '../tests/rooms.ts';
import { PLAN, readyNight } from './night.ts';

test('a series code is corrected beside the numbers of card 1', async () => {
  const host = await readyNight(`--series 'spring fair'`);
  await host.shows('Card 1 should begin 5 25 38 49 62.');
  await host.tap('o', 'Which series code is on the cards?');
  await host.tap('BSpace BSpace BSpace BSpace Space f a i r', 'should begin 14 16 39 59 75.');
  await host.tap('Enter', 'Card 1 should begin 14 16 39 59 75.');
  expect(host.moves()).toEqual(['series spring  fair']);
});

test('sales add up, and the close shows the digest', async () => {
  const host = await readyNight(PLAN);
  for (const [key, serials, count] of [
    ['s', '1-10', 10],
    ['s', '15', 11],
    ['x', '3-4', 9],
  ]) {
    await host.tap(key, 'Which serials');
    await host.tap(serials, `${serials}▏`);
    await host.tap('Enter', `${count} cards in play`);
  }
  await host.tap('z', 'Close the night?');
  await host.tap('y', /digest.*\n.*\n?\s*([0-9a-f]{4} ){7}[0-9a-f]{4}/);
});

test("the desk hosts a room: it invites, lets in, and hears a phone's Bingo", async () => {
  const server = await serveRooms();
  const host = await readyNight(`--server ${server.origin} --format speed30`);
  await host.tap('i', 'Scan the code');
  await host.tap('Escape', 'Guests join at');
  const [code] = /(?<=room\/)\w{6}/.exec(host.screen());
  await host.tap('Space', 'Call 1 of 30');
  const guest = await server.join(code, 'Ann');
  await host.shows('1 guest, 1 waiting');
  await host.tap('j', 'Enter lets them into this game.');
  await host.tap('Enter', /1 guest ·/);
  await host.tap('- - - - - - - t', 'Call 15 of 30');
  await host.shows('All 30 balls have been called.');
  await guest.play('claim');
  await host.shows('won by Ann (card 9996)');
});

test("a room's balls wait in order through an outage, and a dialog does not hold the keys", async () => {
  const server = await serveRooms();
  const host = await readyNight(`--server ${server.origin} --format us75`);
  await server.stop();
  host.press('d 4 Enter 8 Enter s 1-9 Enter');
  await host.shows(/Ball 4,\s+Ball\s+8,\s+Sell/);
  await server.start();
  await host.shows(/B +· +· +· +4 +· +· +· +8 .*one away/s);
  await host.hides('✗ ');

  await server.stop();
  host.press('9 Enter 10 Enter c 1 Enter');
  await host.shows(/Check a claim.*Ball\s+9,.*does not yet count what is waiting/s);
  host.press('Escape');
  await host.shows('esc stop waiting');
  host.press('Escape');
  await host.shows(/Ball 9 got no\s+answer.*Ball\s+10\s+was\s+not\s+sent/s);
  await server.start();
  await host.hides('The connection is lost');
  host.press('x');
  await host.hides(/Ball (9|10)/);
  await host.shows('Call 2 of 75');
});
