import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMATS } from '../formats.ts';
import { countWinningSets } from './winning-sets.ts';

test('the counts are those of trying every set of cells', () => {
  const masks = fc.array(fc.integer({ min: 1, max: 2 ** 16 - 1 }), { minLength: 1, maxLength: 30 });
  const property = fc.property(masks, (alternatives) => {
    const counts = new Float64Array(5 ** 4);
    for (let marks = 0; marks < 2 ** 16; marks++) {
      if (!alternatives.some((mask) => (marks & mask) === mask)) continue;
      let index = 0;
      for (let cell = 0; cell < 16; cell++) index += ((marks >> cell) & 1) * 5 ** (3 - (cell % 4));
      counts[index]++;
    }
    expect(countWinningSets(FORMATS.shutter80, { alternatives }).counts).toEqual(counts);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});
