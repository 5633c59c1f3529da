import { expect, test } from 'vitest';
import { unwrap } from '../../result.ts';
import { parseLotteryConfig } from '../lottery/config.ts';
import { runLottery } from '../lottery/lottery.ts';
import { expectedWinners } from './expected-winners.ts';

const configOf = (settings) => unwrap(parseLotteryConfig(settings));

test('the corners depend on the balls of the outer columns alone', () => {
  const drawn = [1, 2, 3, 40, 61, 62, 63, 64];
  // 3·2 of the 15·14 pairs on the left, and 4·3 on the right.
  expect(expectedWinners(configOf({ tickets: 210 * 210 }), drawn)).toEqual({
    corners: expect.closeTo(6 * 12, 9),
    diagonals: 0,
    full: 0,
  });
});

test.each([
  { format: 'lotto75' },
  { format: 'us75' },
  { format: 'shutter80' },
  { format: 'speed30' },
  { preset: 'bingo-loto' },
])('a lottery of %j comes within four standard deviations', (settings) => {
  const config = configOf({ ...settings, tickets: 200_000 });
  const { drawn, winners } = runLottery(config, 'parlour');
  const expected = expectedWinners(config, drawn);
  expect(Object.keys(expected)).toEqual(Object.keys(winners).filter((id) => id !== config.until));
  for (const [id, mean] of Object.entries(expected)) {
    expect(Math.abs(winners[id] - mean)).toBeLessThanOrEqual(4 * Math.sqrt(mean));
  }
});
