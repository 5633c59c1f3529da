import { scalarKernel } from '@parlour/kernel/scalar';
import { describe, expect, test } from 'vitest';
import { codesOf, groupsOf, replyTo, solveAndCheck } from '../../../tests/reference.ts';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const SCORES = {
  knuth: (sizes) => Math.max(...sizes),
  entropy: (sizes) => sum(sizes.map((size) => Math.round(size * Math.log2(size) * 2 ** 20))),
  parts: (sizes) => -sizes.length,
  'expected-size': (sizes) => sum(sizes.map((size) => size * size)),
};

/** Scores every guess at every turn. The candidates come first, so that they win ties. */
function plainTree(secrets, others, scoreOf) {
  const guesses = secrets.length === 1 ? secrets : [...secrets, ...others];
  const scores = guesses.map((guess) => scoreOf(groupsOf(secrets, guess).map((g) => g.length)));
  const guess = guesses[scores.indexOf(Math.min(...scores))];
  const branches = groupsOf(secrets, guess)
    .filter((group) => group[0] !== guess)
    .map((group) => [replyTo(group[0], guess), plainTree(group, others, scoreOf)]);
  return { guess, next: Object.fromEntries(branches) };
}

describe.each(Object.keys(SCORES))('%s', (strategy) => {
  test.each([
    { length: 3, symbols: 7, repeats: false },
    { length: 4, symbols: 4, repeats: true },
    { length: 2, symbols: 16, repeats: true },
    { length: 5, symbols: 3, repeats: true },
    { length: 7, symbols: 2, repeats: true },
  ])('makes the same tree as scoring every guess for %o', async (rules) => {
    const codes = codesOf(rules);
    for (const hard of [false, true]) {
      const { tree } = await solveAndCheck(rules, { strategy, hard });
      expect(tree).toEqual(plainTree(codes, hard ? [] : codes, SCORES[strategy]));
    }
  });

  // The scalar kernel scores every guess that the other would sift.
  test.each([
    [{ length: 4, symbols: 9, repeats: false }, '0123'],
    [{ length: 5, symbols: 5, repeats: true }, '11111'],
    [{ length: 6, symbols: 6, repeats: false }, undefined],
    [{ length: 10, symbols: 2, repeats: true }, undefined],
  ])('makes the same tree without SIMD for %o from %s', async (rules, first) => {
    const scalar = await solveAndCheck(rules, { strategy, first }, { kernel: scalarKernel });
    expect(scalar).toEqual(await solveAndCheck(rules, { strategy, first }));
  });
});
