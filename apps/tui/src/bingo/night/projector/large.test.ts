import { expect, test } from 'vitest';
import { lettering } from './large.tsx';

test.each([
  ['NO BINGO', 48, [5, 5]],
  ['POLE BINGO', 48, [3, 5]],
  ['BINGO', 20, [3]],
  ['ビンゴ', 48, [1]],
])('%s in %i columns takes the largest type that can draw it', (text, columns, heights) => {
  expect(lettering(text, columns).map(({ length }) => length)).toEqual(heights);
});
