import { expect, test } from 'vitest';
import { counted, listed, quote } from './words.ts';

test.each([
  ['abc', '"abc"'],
  ['\u001b[2J\u202e', '"\uFFFD[2J\uFFFD"'],
  ['x'.repeat(1000), `"${'x'.repeat(24)}…"`],
  [`x${'🎲'.repeat(30)}`, `"x${'🎲'.repeat(23)}…"`],
  [1.5, '1.5'],
  [[1], 'a list'],
  [{}, 'an object'],
])('a quote is short and safe to print (%#)', (value, quoted) => {
  expect(quote(value)).toBe(quoted);
});

test('counts and lists read as English', () => {
  expect([0, 1, 1_234_567].map((count) => counted(count, 'cow'))).toEqual([
    '0 cows',
    '1 cow',
    '1,234,567 cows',
  ]);
  expect([[], [1], [1, 2], [1, 2, 3]].map((items) => listed(items))).toEqual([
    '',
    '1',
    '1 and 2',
    '1, 2 and 3',
  ]);
});
