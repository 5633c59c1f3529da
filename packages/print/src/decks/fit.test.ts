import fc from 'fast-check';
import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { FONTS } from '../../tests/reading.ts';
import { measureIn } from '../pdf.ts';
import { designFaces } from './faces.ts';
import { fit, piecesOf } from './fit.ts';

const letters = (text) => text.length;

test.each([
  ['Think outside the box', 100, 100, ['Think outside the box'], 4],
  ['Think outside the box', 60, 100, ['Think outside', 'the box'], 4],
  ['Think outside the box', 28, 100, ['Think', 'outside', 'the box'], 4],
  ['Think outside the box', 14, 100, ['Think', 'outside', 'the box'], 2],
  ['Think outside the box', 21, 1.2, ['Think outside the box'], 1],
  ['mother-in-law', 13, 100, ['mother-in-law'], 1],
])('%s in %d by %d is %j at size %d', (text, width, height, lines, size) => {
  expect(fit(text, { width, height }, 4, letters)).toEqual({ lines, size });
});

test.each([
  ['東京タワーに行く。', ['東京タワー', 'に', '行く。']],
  ['แมวกินปลา', ['แมว', 'กิน', 'ปลา']],
  ['👩‍👩‍👧🇪🇪 don’t', ['👩‍👩‍👧', '🇪🇪', ' don’t']],
])('%s breaks only between words', (text, pieces) => {
  expect(piecesOf(text)).toEqual(pieces);
});

test('the ink of any phrase lies inside its cell, in whole words', () => {
  const [measure, font] = [measureIn(FONTS), create(FONTS.words)];
  const unit = fc.constantFrom(...'WMiljgfyÅÕÉệąЩЙджΆξψ1?-’');
  const word = fc.string({ unit, minLength: 1, maxLength: 30, size: 'max' });
  const phrase = fc
    .array(fc.oneof(word, fc.string({ unit, minLength: 1, maxLength: 4 })), { minLength: 1 })
    .map((words) => words.join(' ').slice(0, 80).trim());
  const side = fc.integer({ min: 20, max: 240 });
  const holds = (faces, width, height, largePrint) => {
    const items = ['a', ...faces].map((face) => ({ face }));
    const designs = designFaces(items, { width, height }, largePrint, measure);
    for (const [index, { shapes }] of designs.entries()) {
      expect(shapes.map(({ text }) => text).join(' ')).toBe(items[index].face);
      for (const { text, size, x, y } of shapes) {
        const { bbox, advanceWidth } = font.layout(text, { liga: false });
        const scale = size / font.unitsPerEm;
        const left = x - (scale * advanceWidth) / 2;
        const margins = [
          left + scale * bbox.minX,
          width - left - scale * bbox.maxX,
          y - scale * bbox.maxY,
          height - y + scale * bbox.minY,
        ];
        expect(Math.min(...margins)).toBeGreaterThan(0.5);
      }
    }
  };
  const faces = fc.array(phrase, { minLength: 1, maxLength: 3 });
  fc.assert(fc.property(faces, side, side, fc.boolean(), holds), { seed: 1, numRuns: 150 });
});
