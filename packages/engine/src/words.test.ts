import { inEnglish } from '@parlour/messages';
import { expect, test } from 'vitest';
import { quoted } from './words.ts';

test.each([
  ['abc', '"abc"'],
  ['\u001b[2J\u202e', '"\uFFFD[2J\uFFFD"'],
  ['x'.repeat(1000), `"${'x'.repeat(24)}…"`],
  [`x${'🎲'.repeat(30)}`, `"x${'🎲'.repeat(23)}…"`],
  [1.5, '1.5'],
  [[1], 'a list'],
  [{}, 'an object'],
])('a quote is short and safe to print (%#)', (value, said) => {
  expect(inEnglish(quoted(value))).toBe(said);
});
