import { say } from '@parlour/messages';
import { expect, test } from 'vitest';
import { parseRules, ruleOptions } from './rule-options.ts';
import { describeRules, RULE_SETS, zeroNote } from './rules.ts';

test.each([
  [{}, '4 different digits from 1 to 9'],
  [{ rules: 'moo' }, '4 different digits from 0 to 9'],
  [{ rules: 'Pegs' }, '4 digits from 1 to 6, repeats allowed'],
  [{ length: '3', symbols: '10' }, '3 different digits from 0 to 9'],
  [{ length: 5, symbols: 4, repeats: 'true' }, '5 digits from 1 to 4, repeats allowed'],
])('%j means %s, and can be shared', (input, description) => {
  const rules = parseRules(input).value;
  expect(say(describeRules(rules))).toBe(description);
  expect(parseRules(ruleOptions(rules)).value).toEqual(rules);
});

test.each([
  [{ rules: 'chess' }, 'The rules must be classic, moo, pegs, words or words5, not "chess".'],
  [{ rules: 'moo', length: 3 }, 'Give named rules or a length, symbols and repeats, not both.'],
  [{ length: '11' }, 'The length must be a whole number from 1 to 10, not "11".'],
  [{ symbols: 1 }, 'The number of symbols must be a whole number from 2 to 16, not 1.'],
  [{ repeats: 'often' }, 'Repeats must be true or false, not "often".'],
  [{ symbols: 3 }, '3 symbols cannot fill 4 places; add symbols or allow repeats.'],
])('%j is refused', (input, message) => {
  expect(parseRules(input).problem.message).toBe(message);
});

test('only classic needs the note about 0', () => {
  expect(
    Object.values(RULE_SETS)
      .map(zeroNote)
      .map((note) => note && say(note)),
  ).toEqual(['The secret has no 0.', undefined, undefined, undefined, undefined]);
});
