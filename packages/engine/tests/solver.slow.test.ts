import { expect, test } from 'vitest';
import { RULE_SETS } from '../src/bulls-and-cows/rules.ts';
import book from '../src/bulls-and-cows/solver/book.json' with { type: 'json' };
import { solve } from '../src/bulls-and-cows/solver/solve.ts';
import { writeBook } from '../src/bulls-and-cows/solver/write-book.ts';
import { expectExhaustiveTotals, requestFor, solveAndCheck } from './reference.ts';

const { classic, moo } = RULE_SETS;

test.each([
  ['moo (Tanaka)', moo, {}, 26274],
  ['classic within 6 guesses', classic, { maxGuesses: 6 }, 14916],
])('the least total for %s', async (_, rules, options, total) => {
  expect((await solveAndCheck(rules, options)).total).toBe(total);
});

test.each([
  { length: 4, symbols: 8, repeats: true },
  { length: 5, symbols: 4, repeats: true },
  { length: 5, symbols: 6, repeats: false },
  moo,
])('under %o, each freedom can only lower the total', async (rules) => {
  const { total } = await solveAndCheck(rules);
  const hard = await solveAndCheck(rules, { hard: true });
  const heuristic = await solveAndCheck(rules, { hard: true, strategy: 'entropy' });
  expect(total).toBeLessThan(hard.total);
  expect(hard.total).toBeLessThan(heuristic.total);
});

test.each([
  [3, 5],
  [6, 2, true],
])('an exhaustive search agrees on length %i with %i symbols', (...shape) =>
  expectExhaustiveTotals(...shape),
);

test.each(['knuth', 'entropy', 'parts', 'expected-size', 'first'])(
  '%s finds all 32,768 secrets of 5 of 8 with repeats',
  async (strategy) => {
    const rules = { length: 5, symbols: 8, repeats: true };
    expect((await solveAndCheck(rules, { strategy })).secrets).toBe(32768);
  },
);

test.each([
  ['knuth', '112234', 1595582],
  ['parts', '112233', 1580082],
])('6 of 8 with repeats by %s from %s (Magruder)', async (strategy, first, total) => {
  const request = requestFor({ length: 6, symbols: 8, repeats: true }, { strategy, first });
  expect((await solve(request)).value.total).toBe(total);
});

test('the book is what the solver finds', () => {
  const books = Object.values(RULE_SETS)
    .filter(({ words }) => !words)
    .flatMap((rules) => [writeBook(rules, false), writeBook(rules, true)]);
  expect(book).toEqual(Object.assign({}, ...books));
});
