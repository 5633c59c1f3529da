import { expect, test } from 'vitest';
import { unwrap } from '../result.ts';
import { prizesOf } from './config.ts';
import { parseLotteryConfig } from './lottery-config.ts';
import { runLottery } from './lottery.ts';
import { describeOutcome, namePrize } from './words.ts';

test.each([
  ['corners', 'the four corners'],
  ['two-lines', 'two lines'],
  ['one-diagonal', 'one diagonal'],
  ['letter-t', 'the letter T'],
  ['XX/XX anywhere', 'your own pattern'],
])('a ticket with %s wins %s', (pattern, name) => {
  expect(namePrize(prizesOf({ format: 'us75', pattern })[0].title)).toBe(name);
});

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
  expect(describeOutcome(config, runLottery(config, 'friday'))).toBe(outcome);
});
