import { expect, test } from 'vitest';
import { integerBelow, rejectionLimit } from './integers.ts';
import { openStream } from './stream.ts';

test.each([
  [1, 4_294_967_296],
  [3, 4_294_967_295],
  [16, 4_294_967_296],
  [75, 4_294_967_250],
  [360_360, 4_294_770_480],
  [2 ** 31 + 1, 2 ** 31 + 1],
  [2 ** 32, 2 ** 32],
])('among %i outcomes, words are rejected from %i', (bound, limit) => {
  expect(rejectionLimit(bound)).toBe(limit);
});

test.each([
  ['the last fair word is kept', [4_294_967_249, 7], 74, 1],
  ['the first unfair word is rejected', [4_294_967_250, 7], 7, 0],
  ['rejection goes on for as long as it must', [2 ** 32 - 1, 4_294_967_251, 76, 7], 1, 1],
])('%s', (_, words, integer, unread) => {
  expect(integerBelow({ nextWord: () => words.shift() }, 75)).toBe(integer);
  expect(words).toHaveLength(unread);
});

test.each([0, -1, 1.5, NaN, 2 ** 32 + 1])('a bound of %d is refused', (bound) => {
  expect(() => integerBelow(openStream('any', 'test'), bound)).toThrow(`got ${bound}.`);
});

test("a seed's integers are frozen", () => {
  const stream = openStream('parlour', 'test');
  const integers = Array.from({ length: 6 }, () => integerBelow(stream, 100));
  expect(integers).toEqual([33, 45, 64, 80, 58, 99]);
});
