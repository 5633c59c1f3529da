import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNREACHABLE } from './limits.ts';
import { scalarKernel } from './scalar.ts';
import { GroupWord } from './scan.ts';
import { simdKernel } from './simd.ts';

const ROWS = 9;

/** Fills a scan from `noise`. Terms are 0 to 2, so the sums run from 0 to twice the length. */
function fill(kernel, { codes, length, columns, noise }) {
  const outcomes = 2 * length + 1;
  const scan = kernel.openScan({ codes, length, rows: ROWS, columns, widest: columns, outcomes });
  const { arrays, shape } = scan;
  let used = 0;
  const next = (bound) => (noise[used++ % noise.length] + Math.floor(used / noise.length)) % bound;
  for (let row = 1; row < ROWS; row++) {
    for (let column = 0; column < columns; column++) {
      arrays.terms[row * shape.columns + column] = next(3);
    }
  }
  arrays.termsOfCode.set(arrays.termsOfCode.map(() => next(ROWS) * shape.columns));
  arrays.keys.set(arrays.keys.map(() => Math.imul(next(65_536), 0x9e3779b1)));
  arrays.set.set(Array.from({ length: codes }, (_, index) => codes - 1 - index));
  for (let outcome = 0; outcome < outcomes; outcome++) {
    arrays.outcomes[outcome] = outcome;
    arrays.parts[outcome] = 1 + next(4);
  }
  arrays.capacities.set([1, 5, 30, 200]);
  return scan;
}

/** Everything that a scan reports about a stretch of its set and of its columns. */
function observe(scan, { codes, length, columns, skip, levels, capped }) {
  const { arrays, shape } = scan;
  const [from, firstColumn] = [skip % codes, skip % columns];
  const [size, width, outcomes] = [codes - from, columns - firstColumn, 2 * length + 1];
  scan.copyColumn(0, columns - 1);
  scan.tally(from, size, firstColumn, width, 1, outcomes - 1);
  const rowsOf = (count, row) => Array.from({ length: count }, (_, index) => [...row(index)]);
  const tally = {
    counts: rowsOf(outcomes - 1, (at) => arrays.counts.subarray(at * shape.widest).slice(0, width)),
    mostGroups: scan.mostGroups(),
    least: scan.bound(levels, capped),
    bounds: [...arrays.bounds.slice(0, width)],
  };
  scan.split(from, size, firstColumn, outcomes);
  const groups = rowsOf(outcomes, (sum) => arrays.groups.slice(4 * sum, 4 * sum + 4));
  return { ...tally, groups, set: [...arrays.set] };
}

test('the SIMD scan agrees with the scalar one', () => {
  const cases = fc.record({
    codes: fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 250, max: 800 })),
    length: fc.integer({ min: 4, max: 10 }),
    columns: fc.integer({ min: 1, max: 50 }),
    noise: fc.array(fc.nat(65_535), { minLength: 50, maxLength: 200 }),
    skip: fc.nat(20),
    levels: fc.nat(4),
    capped: fc.boolean(),
  });
  const property = fc.property(cases, (input) => {
    expect(observe(fill(simdKernel, input), input)).toEqual(
      observe(fill(scalarKernel, input), input),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['SIMD', simdKernel],
  ['scalar', scalarKernel],
])('the %s scan counts, bounds and splits a worked case', (_, kernel) => {
  const scan = kernel.openScan({
    codes: 6,
    length: 4,
    rows: 3,
    columns: 1,
    widest: 1,
    outcomes: 3,
  });
  const { arrays, shape } = scan;
  arrays.terms[shape.columns] = 1;
  arrays.terms[2 * shape.columns] = 2;
  [1, 0, 2, 1, 1, 1].forEach((sum, code) => (arrays.termsOfCode[4 * code] = sum * shape.columns));
  arrays.set.set([0, 1, 2, 3, 4, 5]);
  arrays.outcomes.set([0, 1, 2]);
  arrays.parts.set([1, 1, 1]);
  arrays.capacities.set([1, 3]);

  // The groups hold 1 and 4 codes, and one code wins: 6 + 1 + (1 + 2 + 2 + 3).
  scan.tally(0, 6, 0, 1, 0, 3);
  expect(scan.mostGroups()).toBe(3);
  expect(scan.bound(2, false)).toBe(15);
  expect(scan.bound(2, true)).toBe(UNREACHABLE);

  scan.split(0, 6, 0, 3);
  expect([...arrays.set]).toEqual([1, 0, 3, 4, 5, 2]);
  expect(arrays.groups[4 + GroupWord.from]).toBe(1);
  expect(arrays.groups[4 + GroupWord.size]).toBe(4);
});
