import { expect, test } from 'vitest';
import { drawBalls, parseDrawn } from './draw.ts';
import { ballName, FORMATS } from './formats.ts';

const { lotto75 } = FORMATS;

test("a seed's draw is frozen", () => {
  expect(drawBalls(lotto75, 'parlour')).toEqual([
    33, 24, 37, 58, 2, 49, 68, 36, 62, 34, 19, 50, 65, 71, 25, 41, 52, 20, 16, 44, 56, 45, 23, 1,
    60, 31, 11, 6, 48, 5, 67, 51, 22, 10, 32,
  ]);
});

test('drawing on gives the same first 35, and then every other ball', () => {
  const all = drawBalls(lotto75, 'parlour', 75);
  expect(all.slice(0, 35)).toEqual(drawBalls(lotto75, 'parlour'));
  expect(all.toSorted((a, b) => a - b)).toEqual(
    Array.from({ length: 75 }, (_, index) => index + 1),
  );
});

test.each(['75,1,15', '75 1 15', ' 75, 01;15,\r\n', 'O75, b-1 B 15'])(
  '%j is read in call order',
  (text) => {
    expect(parseDrawn(lotto75, text).value).toEqual([75, 1, 15]);
  },
);

test.each([
  ['1 76', 'A drawn ball must be a whole number from 1 to 75, not "76".'],
  ['1 two', 'A drawn ball must be a whole number from 1 to 75, not "two".'],
  ['B7 I8', 'Ball 8 is called "B 8", not "I8".'],
  ['B7x', 'A drawn ball must be a whole number from 1 to 75, not "B7x".'],
  ['7 8 07', 'Ball 7 is listed twice.'],
])('%j is refused', (text, message) => {
  expect(parseDrawn(lotto75, text).problem.message).toBe(message);
});

test("a ball is called with its column's letter", () => {
  expect([1, 15, 16, 60, 75].map((ball) => ballName(lotto75, ball))).toEqual([
    'B 1',
    'B 15',
    'I 16',
    'G 60',
    'O 75',
  ]);
});
