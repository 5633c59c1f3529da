import { expect, test } from 'vitest';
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
