import { inEnglish } from '@parlour/messages';
import { expect, test } from 'vitest';
import { unwrap } from '../../result.ts';
import { finish } from '../../steps.ts';
import { forecastGame } from '../night/forecast/forecast.ts';
import { describeDeckGame } from './deck-words.ts';
import { oddsOf } from './odds.ts';
import { parseQuestion } from './question.ts';
import { parseSimulation, simulationSteps } from './simulate.ts';

const format = (shape, items) => `deck-${shape}-${items}-00000000`;
const odds = (shape, items, more) =>
  oddsOf(unwrap(parseQuestion({ format: format(shape, items), ...more })));

test('one card of a deck of 30 on 4×4 has a line after 16.417554 calls', () => {
  expect(odds('4x4', 30).meanCalls).toBeCloseTo(16.417554, 6);
  expect(odds('3x3', 10, { pattern: 'full', balls: 9 }).fraction).toBe('1/10');
});

test('cards that hold different items are not independent', () => {
  // Each of the ten cards lacks another item, so the ninth call fills exactly one.
  const all = odds('3x3', 10, { pattern: 'full', tickets: 10 });
  expect([all.meanCalls, all.tieRate]).toEqual([expect.closeTo(9, 9), expect.closeTo(0, 9)]);
  const four = odds('3x3', 10, { pattern: 'full', tickets: 4, balls: 9 });
  expect([four.probability, four.tieRate]).toEqual([
    expect.closeTo(0.4, 9),
    expect.closeTo(0.6, 9),
  ]);
  // Thirteen cards use three of the sets twice.
  expect(odds('3x3', 10, { pattern: 'full', tickets: 13 }).tieRate).toBeCloseTo(0.3, 9);
  expect(odds('5x5', 25, { pattern: 'full', tickets: 28 })).toMatchObject({
    meanCalls: 25,
    tieRate: 1,
  });
});

test.each([60, 1000])('cards of %i items are as good as independent', (items) => {
  const [one, many] = [1, 10_000].map((tickets) => odds('5x5', items, { tickets }).curve);
  for (const call of [4, 5, 6, 8, 30, 60]) {
    const independent = -Math.expm1(10_000 * Math.log1p(-one[call]));
    expect(Math.abs(many[call] - independent)).toBeLessThanOrEqual(1e-5 * independent);
  }
});

test.each([
  ['4x4', 30, 28, 'line'],
  ['5x5free', 25, 28, 'line'],
  ['3x3', 11, 40, 'corners'],
  ['3x3free', 300, 5, 'line'],
])('%s from %i items on %i cards agrees with dealt games', (shape, items, tickets, pattern) => {
  const request = { format: format(shape, items), tickets, pattern, games: 1000 };
  const played = finish(simulationSteps(unwrap(parseSimulation(request)), 'parlour'));
  const exact = odds(shape, items, { tickets, pattern });
  expect(exact.exact).toBe(true);
  expect(Math.abs(played.meanCalls - exact.meanCalls)).toBeLessThan(3 * played.standardError);
  expect(Math.abs(played.tieRate - exact.tieRate)).toBeLessThan(0.045);
});

test('a planned game is forecast, past 255 calls too', () => {
  const prizes = [{ pattern: 'full' }, { pattern: 'full' }];
  const { prizes: calls } = forecastGame({ format: format('3x3', 600), prizes }, 3);
  expect(calls[0]).toBeCloseTo(odds('3x3', 600, { pattern: 'full', tickets: 3 }).meanCalls);
  expect(calls[1]).toBeGreaterThan(calls[0]);
  expect(calls[1]).toBeLessThan(600);
});

test('the host is told in a sentence', () => {
  const told = (items, ...game) =>
    inEnglish(describeDeckGame({ format: format('4x4', items) }, ...game));
  expect(told(30, 'line', 28)).toMatchInlineSnapshot(
    `"With 30 items and 28 cards, the first line comes after about 8 calls; 2 games in 10 tie."`,
  );
  expect(told(30, undefined, 1)).toMatchInlineSnapshot(
    `"With 30 items, one card has a line after about 16 calls."`,
  );
  expect(told(16, 'full', 28)).toMatchInlineSnapshot(
    `"With 16 items and 28 cards, the first full card comes after about 16 calls; every game ties."`,
  );
  expect(told(30, 'corners', 2)).toMatchInlineSnapshot(
    `"With 30 items and 2 cards, the first win (corners) comes after about 22 calls; 1 game in 10 ties."`,
  );
});
