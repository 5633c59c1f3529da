import { once } from 'node:events';
import { expect, test } from 'vitest';
import { chartLines } from '../src/bingo/odds/chart.ts';
import { json, parlour, start } from './parlour.ts';

test.each([
  ['corners', '5236/121545'],
  ['diagonals', '830676/1477595555'],
  ['full', '77/22057584991011'],
])('one ticket has %s by 35 balls with the chance %s', async (pattern, fraction) => {
  expect(await json(`bingo odds --pattern ${pattern}`)).toMatchObject({ fraction, exact: true });
});

test.each([
  ['--pattern corners --tickets 100', 'probability', 0.911639],
  ['--format us75 --pattern line --balls 20', 'probability', 0.022874],
  ['--format us75 --pattern line --tickets 120', 'meanCalls', 15.59991],
  ['--format uk90 --pattern line --balls 50', 'probability', 0.139289864],
  ['--format uk90 --pattern full --seconds 60', 'meanMinutes', 85.3125],
])('odds %s: %s is %d', async (flags, field, value) => {
  expect((await json(`bingo odds ${flags}`))[field]).toBeCloseTo(value, 5);
});

test("the organiser's question is answered in words and a chart, within 80 columns", async () => {
  const question = 'bingo odds --format us75 --tickets 120 --seconds 10';
  const { stdout } = await parlour(question);
  expect(stdout).toContain('15.6 calls on average: 2.6 minutes at 10 seconds a call.');
  expect(stdout).toContain('Chance of a tie: 1 in 5.9.');
  expect(stdout).toMatch(/██.*\ncall +5 +10 +15 +20 +25\ntime +0:50 +1:40 +2:30/s);
  expect(stdout).not.toMatch(/^.{81}/m);
  expect((await parlour(`${question} --plain`)).stdout).not.toContain('█');
});

test('an estimate says so, with its errors', async () => {
  const { stdout } = await parlour('bingo odds --format uk90 --tickets 2');
  expect(stdout).toMatch(/These are estimates: ±[\d.]+ calls/);
});

test("a chart's bars are as tall as their shares, and stand over their calls", () => {
  const curve = [0, 0, 0.25, 0.75, 1];
  const spec = {
    curve,
    calls: { early: 2, median: 3, late: 4 },
    secondsPerCall: 30,
    columns: 40,
    rows: 2,
  };
  expect(chartLines(spec, (_, text) => text)).toEqual([
    '  50% ┤      █████',
    '      │█████ █████ █████',
    '      └──┬───────────┬───',
    'call     2           4',
    'time    1:00        2:00',
  ]);
});

test('simulation is repeatable, and agrees with the exact odds set beside it', async () => {
  const games = 'bingo simulate --format us75 --pattern line --tickets 120 --games 1000 --seed a';
  const { meanCalls, standardError, tieRate } = await json(games);
  expect(Math.abs(meanCalls - 15.59991)).toBeLessThan(4 * standardError);
  expect(standardError).toBeLessThan(0.15);
  expect(tieRate).toBeCloseTo(0.17, 1);
  const { stdout } = await parlour(games);
  expect(stdout).toMatch(
    new RegExp(`Exact\nMean call +${meanCalls.toFixed(3)} ±[\\d.]+ +15.600\n`),
  );
});

test('a long simulation shows its progress, and stops at Ctrl-C', async () => {
  const child = start('bingo simulate --games 50000000');
  const [progress] = await once(child.stderr, 'data');
  expect(String(progress)).toMatch(/^Playing games: \d+%/);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
});

test('a deck has exact odds, which a simulation confirms', async () => {
  const game = '--deck times-tables --size 4 --tickets 28';
  const [odds, played, told] = await Promise.all([
    json(`bingo odds ${game}`),
    json(`bingo simulate ${game} --games 400 --seed a`),
    parlour(`bingo odds ${game} --plain`),
  ]);
  expect(odds.exact).toBe(true);
  expect(Math.abs(played.meanCalls - odds.meanCalls)).toBeLessThan(3 * played.standardError);
  expect(told.stdout).toContain(
    `28 cards, the first line comes after about ${Math.round(odds.meanCalls)} calls`,
  );
});
