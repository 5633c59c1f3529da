import { expect, test } from 'vitest';
import { readyNight } from './night.ts';

const PLAN = `--series hall --cards 50 --game 'us75: line, full'`;
/** The top rows of cards 1 and 2. */
const [ONE, TWO] = ['1 22 41 57 62', '8 30 44 60 69'];
const entered = (balls: string) => balls.replace(/\d+/g, (ball) => `${ball} Enter`);

test('a call is replaced, added and struck out where it stands, and a win is taken back', async () => {
  const host = await readyNight(PLAN);
  host.press(`d ${entered(ONE)} c 1 Enter`);
  await host.shows('Card 1 won');
  await host.tap('Enter', 'Who holds card 1?');
  host.press('Mari Enter n 9 PageDown / 7 Enter');
  await host.shows('Ball 7 was not entered from the drum.');
  host.press('BSpace 22 Enter');
  await host.shows('Correct call 2, ball 22');
  await host.tap('Enter', 'The right ball?');
  host.press('23 Enter');
  await host.shows(/▸ Line.*call 2 was 23, not 22\. Line is taken back from Mari/s);
  host.press('/ 1 Enter Down Enter 5 Enter / 9 Enter Down Down Enter');
  await host.shows('call 7 is struck out');
  expect(host.moves().slice(-3)).toEqual(['correct 22 to 23', 'insert 5 before 1', 'strike 9']);
});

test("Space asks before it draws a ball into a drum's game", async () => {
  const host = await readyNight(PLAN);
  host.press('d 7 Enter d Space Space');
  await host.shows(/Should Parlour\s+draw one\?/);
  await host.tap('n', 'Call 1 of 75');
  await host.tap('Space y', 'Call 2 of 75');
  expect(host.moves()).toEqual(['call 7', 'call']);
});

test("in a deck's game, that question is of a hat", async () => {
  const host = await readyNight('--deck animals --cards 9');
  await host.tap('d Space', 'What came out of the hat?');
  await host.tap('cat Enter', 'Call 1 of 36');
  await host.tap('d Space', /items come from a hat/);
  expect(host.moves()).toHaveLength(1);
});

test('two serials in a row check two cards, and name nobody', async () => {
  const host = await readyNight(PLAN);
  host.press(`d ${entered(`${TWO} ${ONE}`)} c 1 Enter 2 Enter`);
  await host.shows(/Card 2 won on call 5.*Card 1 has won, and is not yet awarded/s);
  await host.tap('Enter', 'Who holds card 2?');
  host.press('1 Enter');
  await host.shows(/Card 1 won on call 10.*Card 2 has won, and is not yet awarded/s);
  await host.tap('Enter', 'Who holds card 1?');
  host.press('Mari Enter');
  await host.shows('won by Mari (card 1)');
  expect(host.moves().slice(10)).toEqual(['claim 1 Mari']);
});

test('a card from elsewhere is checked against a board that is in sight', async () => {
  const host = await readyNight('--format uk90');
  host.press('d 1 Enter 90 Enter c Tab');
  await host.shows(/ 1 +· .* · +90.*Who has won\?/s);
});
