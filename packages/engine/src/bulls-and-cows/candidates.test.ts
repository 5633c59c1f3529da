import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codesOf, fitting } from '../../tests/reference.ts';
import { unwrap } from '../result.ts';
import { contradiction, countCandidates, findSuspects, listCandidates } from './candidates.ts';
import { parseClues } from './clues.ts';
import { RULE_SETS } from './rules.ts';
import { score } from './score.ts';

const { classic, moo, pegs } = RULE_SETS;
const read = (rules, text) => unwrap(parseClues(rules, text.split(' ')));

test('a clue of no bulls and no cows rules its digits out', () => {
  const candidates = listCandidates(moo, read(moo, '4089=0/0'));
  expect(candidates).toHaveLength(360);
  expect(candidates).not.toContain('1425');
});

test('the candidates are the secrets that score alike', () => {
  const rules = fc.constantFrom(classic, pegs, { length: 6, symbols: 3, repeats: true });
  const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 4 });
  const property = fc.property(rules, picks, (rules, picks) => {
    const codes = codesOf(rules);
    const [secret, ...guesses] = picks.map((pick) => codes[pick % codes.length]);
    const clues = guesses.map((guess) => ({ guess, ...score(secret, guess) }));
    const expected = fitting(codes, clues);
    expect(listCandidates(rules, clues)).toEqual(expected);
    expect(countCandidates(rules, clues)).toBe(expected.length);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ['1234=0/4 2143=1/0', [1, 2], 'check clue 1 or 2'],
  ['1234=0/4 5678=0/0 2143=1/0 3412=0/4', [3], 'check clue 3'],
  ['1234=0/0 1234=0/1 1234=0/2', [], 'at least two of them are wrong'],
])('the suspects of %s are %j', (text, suspects, advice) => {
  const clues = read(moo, text);
  expect(findSuspects(moo, clues)).toEqual(suspects);
  expect(contradiction(moo, clues).problem.message).toContain(advice);
});
