import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shuffle, uniqueNumbers } from './shuffle.ts';
import { openStream } from './stream.ts';

const streamOf = (seed) => openStream(seed, 'test');

describe('shuffle', () => {
  test('is frozen', () => {
    const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    expect(shuffle(streamOf('parlour'), digits)).toEqual([8, 3, 4, 6, 1, 9, 2, 5, 7]);
  });

  test('keeps every item and leaves its input alone', () => {
    fc.assert(
      fc.property(fc.string(), fc.array(fc.integer()), (seed, items) => {
        expect(shuffle(streamOf(seed), Object.freeze(items)).sort()).toEqual(items.toSorted());
      }),
      { seed: 1 },
    );
  });

  test('gives the order of uniqueNumbers', () => {
    const places = [...Array(90).keys()];
    expect(shuffle(streamOf('1'), places)).toEqual(uniqueNumbers(streamOf('1'), 90, 0, 89));
  });

  test('reaches each order of five items by exactly one of the 120 runs of choices', () => {
    const orders = Array.from({ length: 120 }, (_, run) => {
      const words = [run, run / 5, run / 20, run / 60, 0].map(Math.floor);
      return shuffle({ nextWord: () => words.shift() }, [...'abcde']).join('');
    });
    expect(new Set(orders).size).toBe(120);
  });
});

describe('uniqueNumbers', () => {
  test('gives as many different numbers as asked, all in range', () => {
    const low = fc.integer({ min: -100, max: 100 });
    fc.assert(
      fc.property(fc.string(), fc.nat(40), low, fc.nat(40), (seed, count, low, spare) => {
        const high = low + count + spare - 1;
        const numbers = uniqueNumbers(streamOf(seed), count, low, high);
        expect(new Set(numbers).size).toBe(count);
        expect(numbers.filter((number) => number < low || number > high)).toEqual([]);
      }),
      { seed: 2 },
    );
  });

  test('asking for more leaves the first ones as they were', () => {
    const all = uniqueNumbers(streamOf('more'), 75, 1, 75);
    expect(uniqueNumbers(streamOf('more'), 35, 1, 75)).toEqual(all.slice(0, 35));
  });

  test('picks from a range far too large to list', () => {
    expect(new Set(uniqueNumbers(streamOf('huge'), 10, 1, 2 ** 32)).size).toBe(10);
  });

  test.each([
    [76, 1, 75],
    [-1, 1, 75],
    [1.5, 1, 75],
    [1, 75, 1],
    [1, 1, NaN],
  ])('refuses %d numbers from %d to %d', (count, low, high) => {
    expect(() => uniqueNumbers(streamOf('any'), count, low, high)).toThrow(
      `Cannot pick ${count} different whole numbers from ${low} to ${high}.`,
    );
  });
});
