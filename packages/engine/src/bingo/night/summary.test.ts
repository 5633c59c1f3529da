import { expect, test } from 'vitest';
import { view } from '../../../tests/night.ts';
import { unwrap } from '../../result.ts';
import { parseSerials } from './serials.ts';
import { nameGame, printedAfter, unwonPrizes } from './summary.ts';

test('a game is numbered among the others, if there are any', () => {
  expect([['uk90'], ['uk90', 'us75']].map((games) => nameGame(view({ games })))).toEqual([
    'Game 1 · 90-ball',
    'Game 1 of 2 · 90-ball',
  ]);
});

test('a prize is unwon until it has a winner', () => {
  const game = view({ games: ['uk90: line, full'] }, 'call', 'next', 'award');
  expect(unwonPrizes(game)).toMatchObject([{ pattern: 'line' }]);
});

test.each([
  [0, '1-120', 120],
  [0, '17', 0],
  [0, '1, 17', 0],
  [120, '17', 120],
  [120, '121-150', 150],
])('with %i cards counted, printing %s makes it %i', (printed, serials, count) => {
  expect(printedAfter(printed, unwrap(parseSerials(serials)))).toBe(count);
});
