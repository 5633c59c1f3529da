import { expect, test } from 'vitest';
import { prizesOf } from './config.ts';
import { namePrize } from './words.ts';

test.each([
  ['corners', 'the four corners'],
  ['two-lines', 'two lines'],
  ['one-diagonal', 'one diagonal'],
  ['letter-t', 'the letter T'],
  ['XX/XX anywhere', 'your own pattern'],
])('a ticket with %s wins %s', (pattern, name) => {
  expect(namePrize(prizesOf({ format: 'us75', pattern })[0].title)).toBe(name);
});
