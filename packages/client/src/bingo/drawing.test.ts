import { expect, test } from 'vitest';
import { brushesOf, readDrawing, writeDrawing } from './drawing.ts';
import { FORMATS } from '@parlour/engine/internal/bingo';

const { speed30, uk90 } = FORMATS;

test('a typed grid becomes a drawing, and is written back without empty shapes', () => {
  const text = 'X../.../... | .../.X./... turned';
  const drawing = readDrawing(speed30, text);
  expect(drawing).toEqual({ shapes: [0b1, 0b10000], turned: true, anywhere: false });
  expect(writeDrawing(speed30, { ...drawing, shapes: [0, ...drawing.shapes] })).toBe(text);
});

test.each(['corners', 'XX/X', ''])('%j is no drawing', (text) => {
  expect(readDrawing(speed30, text)).toBeUndefined();
});

test('an editor marks cells, but whole rows where the blanks vary', () => {
  expect(brushesOf(speed30)[1]).toEqual([8, 16, 32]);
  expect(brushesOf(uk90)).toEqual([[511], [511 << 9], [511 << 18]]);
});
