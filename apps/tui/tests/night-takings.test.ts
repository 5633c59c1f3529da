import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { json, parlour, scratchFolder } from './parlour.ts';

const night = (args: string[], ...lines: string[]) =>
  parlour(['bingo', 'night', ...args], lines.join('\n'));
const calls = (count: number) => Array(count).fill('call');

let folder: string;
beforeEach(() => {
  folder = scratchFolder();
  vi.stubEnv('PARLOUR_DATA', join(folder, 'data'));
});

test("a fundraiser is run in lines, from its first sale to the treasurer's files", async () => {
  const plan = [
    ...'--seed parlour --books 20 --cards 5 --currency eur --book-price 2,50'.split(' '),
    ...['--extra', 'Raffle ticket=1'],
    ...['--game', 'uk90 together: line = 10, full within 2 = 100 else 50%'],
    ...['--game', 'us75 skip-columns draw-ties: corners on two cards = Cake'],
  ];
  const door = await night(
    plan,
    ...['price card 1 €', 'sell 1-3: Anna', 'sell 3', 'sell 20-21', 'extra 4 raffle ticket'],
    ...['cancel 4', 'take 5: A gift', 'pay 1,20: Ice', 'interval 15 The bar is open'],
  );
  expect(door.stderr).toBe('Book 3 is already sold, to Anna. Nothing was entered.\n');
  expect(door.stdout).toMatch(/Chance of the jackpot.*In the books: Page 1, blue/s);
  expect(door.stdout.split('\n').slice(-10, -1)).toEqual([
    'Prices: book €2.50, card €1.00, Raffle ticket €1.00.',
    'Entry 1: Books 1-3, Anna. Charge €7.50.',
    'Entry 2: Book 20. Entry 3: Card 21. Charge €3.50.',
    'Entry 4: 4 × Raffle ticket. Charge €4.00.',
    'Entry 5: 4 × Raffle ticket, taken back from entry 4. Give back €4.00.',
    'Entry 6: A gift. €5.00 in.',
    'Entry 7: Ice. €1.20 out.',
    'Interval. The bar is open',
    'Play goes on in 15 minutes.',
  ]);

  const { stdout } = await night(
    plan,
    ...[...calls(3), 'award-prize 1 A', 'award-prize 1 B', 'award-prize 1 C', 'award-prize 2 D'],
    ...['next', 'next', ...calls(30), 'claim 1 + 2', 'close'],
  );
  for (const line of [
    'The interval is over.',
    'Full house: call 2 has passed, so a win from now on misses the jackpot.',
    'Line pays A: €3.34, B: €3.33 and C: €3.33.',
    'Full house pays D: €5.50.',
    'In the books: Page 2, orange.',
    'Skipped: I, N, G.',
    'Sold: 4 of 20 books, 1 card. Taken €16.00, paid out €16.70, raised -€0.70.',
  ])
    expect(stdout.split('\n')).toContain(line);
  expect(stdout).toContain('Four corners on two cards: won by Anna (cards 1 and 2)');

  const [file, pdf] = [join(folder, 'night.json'), join(folder, 'takings.PDF')];
  expect((await night(['--export', file, '--takings', pdf])).code).toBe(0);
  expect(readFileSync(pdf, 'latin1')).toMatch(/^%PDF/);
  expect((await night(['--takings', pdf])).code).toBe(2);
  expect((await night(['--takings', '-'])).stdout).toContain('Total,,,,16.00,16.70,-0.70');
  expect((await parlour(['bingo', 'audit', file])).stdout).toMatch(
    /Line pays A: €3\.34.*Sold: 4 books, 1 card, 0 extras\.\nTaken €16\.00.*\n1 entry/s,
  );
  expect((await json('bingo night')).nights).toHaveLength(1);
});

test.each([
  ['--book-price 5', 'A price needs a currency. Give its code too, as in "--currency EUR".'],
  ['--currency EUR --extra Raffle', 'An extra is a name and a price, as in "Raffle=1"'],
  ['--currency JPY --card-price 2,5', 'JPY'],
  ['--books 5 --takings takings.csv', 'cannot be used with'],
])('bingo night %s is refused', async (flags, why) => {
  const { stderr, code } = await parlour(`bingo night ${flags}`);
  expect([stderr, code]).toEqual([expect.stringContaining(why), 2]);
});

test('a prize that is reopened is told again', async () => {
  const { stdout } = await night(
    ['--game', 'tambola'],
    'call 1',
    'award-prize 2 Cy',
    'next',
    'back',
  );
  expect(stdout.match(/Corners: won by Cy on call 1/g)).toHaveLength(2);
});
