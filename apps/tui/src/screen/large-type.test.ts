import { expect, test } from 'vitest';
import { largeType, largeWords } from './large-type.ts';

test('words wrap whole, and give way to small type if they cannot be drawn', () => {
  expect(largeType('HI')).toEqual(['╻ ╻ ╺┳╸', '┣━┫  ┃ ', '╹ ╹ ╺┻╸']);
  expect(largeWords('Four corners', 47)).toEqual(largeType('FOUR CORNERS'));
  expect(largeWords('Four corners', 27)).toEqual(['FOUR', 'CORNERS'].flatMap(largeType));
  expect(largeWords('Four corners', 26)).toEqual([]);
  expect(largeWords('Линия', 80)).toEqual([]);
});

test('an accent is drawn above its letter', () => {
  expect(largeWords('Täis', 80)).toEqual(['    ╻ ╻        ', ...largeType('TAIS')]);
  expect(largeWords('Línea', 80)).toHaveLength(4);
});
