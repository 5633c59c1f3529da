import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centreLines, widthOf, wrapText } from './fixed-width.ts';

test.each([
  ['Let us circle back', 10, 3, ['Let us', 'circle', 'back']],
  ['Let us circle back', 10, 2, ['Let us', 'circle ba…']],
  ['low-hanging fruit', 11, 3, ['low-hanging', 'fruit']],
  ['low-hanging fruit', 8, 3, ['low-', 'hanging', 'fruit']],
  ['an Hippopotamus', 8, 3, ['an', 'Hippopo…']],
  ['東京タワーへ行く', 8, 3, ['東京タ', 'ワーへ行', 'く']],
  ['👩‍👩‍👧👩‍👩‍👧👩‍👩‍👧', 5, 1, ['👩‍👩‍👧👩‍👩‍👧…']],
  ['cafe\u0301 noe\u0308l', 9, 1, ['cafe\u0301 noe\u0308l']],
])('%s in %i columns and %i lines', (text, width, most, lines) => {
  expect(wrapText(text, width, most)).toEqual(lines);
});

test('any text fills its box exactly, and loses nothing without an ellipsis', () => {
  const word = fc.string({ unit: fc.constantFrom(...'ab-é東ー🐘'), minLength: 1, maxLength: 9 });
  const text = fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => words.join(' '));
  const size = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(text, size, size, (face, width, height) => {
      const box = centreLines(wrapText(face, width, height), width, height);
      expect(box.map(widthOf)).toEqual(Array(height).fill(width));
      const shown = box.join('').replaceAll(' ', '');
      expect(shown.includes('…') || shown === face.replaceAll(' ', '')).toBe(true);
    }),
    { seed: 1 },
  );
});
