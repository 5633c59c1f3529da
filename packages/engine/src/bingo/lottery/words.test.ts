import { say } from '@parlour/messages';
import { expect, test } from 'vitest';
import { unwrap } from '../../result.ts';
import { parseLotteryConfig } from './config.ts';
import { describeEnding } from './words.ts';
import { runLottery } from './lottery.ts';

test.each([
  [{}, undefined],
  [{ format: 'uk90', until: 'two-lines' }, 'Call 33 won two lines and ended the draw.'],
  [
    { preset: 'bingo-loto', tickets: 5000, jackpotLimit: 57 },
    'No jackpot. The first full ticket came on call 58; the limit was 57.',
  ],
  [
    { preset: 'bingo-loto', tickets: 5000, jackpotLimit: 58 },
    'Jackpot! The first full ticket came on call 58; the limit was 58.',
  ],
])('the lottery %j ends with %j', (options, outcome) => {
  const config = unwrap(parseLotteryConfig(options));
  const ending = describeEnding(config, runLottery(config, 'friday'));
  expect(ending && say(ending)).toBe(outcome);
});
