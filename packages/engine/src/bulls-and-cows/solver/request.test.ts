import { expect, test } from 'vitest';
import { RULE_SETS } from '../rules.ts';
import { mayTakeLong, parseSolveRequest } from './request.ts';

test('flags and queries give a request', () => {
  const input = { rules: 'pegs', strategy: 'Knuth', hard: 'true', maxGuesses: '5' };
  expect(parseSolveRequest(input).value).toEqual({
    rules: RULE_SETS.pegs,
    strategy: 'knuth',
    hard: true,
    maxGuesses: 5,
    clues: [],
  });
});

test.each([
  [{ strategy: 'best' }, /must be optimal, knuth, .* or first, not "best"/],
  [{ hard: 'yes' }, /Hard mode must be true or false/],
  [{ maxGuesses: '0' }, /from 1 to 30/],
  [{ length: 5, symbols: 8, repeats: true }, /up to 10,000 secrets, not 32,768; a heuristic/],
  [{ length: 6, symbols: 8, repeats: true }, /up to 65,535 codes, not 262,144; a heuristic/],
  [{ rules: 'words', first: 'able' }, /for words, ask for a hint/],
  [{ first: 1234 }, /first guess must be given as text/],
  [{ length: 10, symbols: 10, repeats: true, strategy: 'first' }, /length 6 with 10 symbols would/],
])('%o is refused with its cause', (input, message) => {
  expect(parseSolveRequest(input).problem.message).toMatch(message);
});

test.each([
  [{ rules: 'moo' }, false],
  [{ length: 5, symbols: 4, repeats: true }, false],
  [{ length: 5, symbols: 6, repeats: true }, true],
  [{ length: 5, symbols: 6, repeats: true, strategy: 'entropy' }, false],
])('whether %o may take long', (input, long) => {
  expect(mayTakeLong(parseSolveRequest(input).value)).toBe(long);
});
