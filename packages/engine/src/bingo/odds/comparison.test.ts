import { say } from '@parlour/messages';
import { expect, test } from 'vitest';
import { compareSimulation } from './comparison.ts';

const question = { format: 'speed30', pattern: 'full', tickets: 2, balls: 1 };
const simulation = {
  games: 96,
  meanCalls: 1.5,
  standardError: 0.05,
  tieRate: 0.5,
  histogram: [0, 48, 48],
};
const odds = { exact: true, meanCalls: 1.6, probability: 0.4, tieRate: 0.25 };

test('each simulated figure stands beside the calculated one, with its error', () => {
  const { rows } = compareSimulation(question, simulation, odds);
  expect(rows.map((row) => row.map(say))).toEqual([
    ['Mean call', '1.500 ±0.100', '1.600'],
    ['Won by call 1', '50.00% ±10.00', '40.00%'],
    ['Ties', '50.00% ±10.00', '25.00%'],
  ]);
});

test.each([
  [1.64, undefined, 'matches'],
  [1.66, undefined, 'is further off'],
  [1.66, { meanCalls: 0.1 }, 'matches'],
])('a simulated 1.5 ±0.1 against %d with the error %j %s', (meanCalls, error, words) => {
  const { verdict } = compareSimulation(question, simulation, { ...odds, meanCalls, error });
  expect(say(verdict)).toContain(words);
});
