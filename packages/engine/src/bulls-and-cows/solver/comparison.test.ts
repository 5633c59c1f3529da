import { say } from '@parlour/messages';
import { expect, test } from 'vitest';
import { unwrap } from '../../result.ts';
import { RULE_SETS } from '../rules.ts';
import { comparisonInvitation, describeComparison, parseComparison } from './request.ts';

test('blank fields ask for nothing', () => {
  const comparison = unwrap(parseComparison({ maxGuesses: ' ', first: '', clues: '' }));
  expect(comparison).toEqual({ rules: RULE_SETS.classic, hard: false, clues: [] });
  expect(comparisonInvitation(comparison).options).toEqual({});
});

test.each([
  '1234=1/1 5149=0/1',
  ' 1234=1/1, 5149=0/1,',
  '1234=1,1,5149=0,1',
  '1 2 3 4 = 1 / 1\n5 1 4 9 = 0  1',
  '1234 = 1 1;5149 = 0,1',
  '１２３４＝１／１　５１４９＝０／１',
])('clues may be typed as %j', (clues) => {
  const comparison = unwrap(
    parseComparison({ rules: 'moo', hard: 'true', maxGuesses: '5', clues }),
  );
  expect(comparisonInvitation(comparison).options).toEqual({
    rules: 'moo',
    hard: true,
    'max-guesses': '5',
    clues: '1234=1/1 5149=0/1',
  });
  expect(say(describeComparison(comparison))).toBe(
    '4 different digits from 0 to 9; after 2 clues; hard mode; cap of 5',
  );
});

test('rules too large for the optimal search are left to the heuristics', () => {
  expect(parseComparison({ length: '5', symbols: '8', repeats: 'true' }).ok).toBe(true);
});

test.each([
  [{ length: '9', symbols: '10', repeats: 'true' }, 'length 6 with 10 symbols would work'],
  [{ clues: '1234=0/4 2143=1/0' }, 'No secret fits all of these clues'],
  [{ clues: '1234=1/1 5678=3/1' }, 'Clue 2: 3 bulls, 1 cow is impossible'],
  [{ clues: '1234=1/1 5678' }, 'Clue 2: "5678" is not a clue'],
  [{ clues: '1234=1 5678=0/1' }, 'Clue 1: "1" is not a reply'],
  [{ clues: '1234=0/3 2381=4/0' }, 'The clue 2381=4/0 ends the game'],
  [{ first: '123' }, 'First guess: '],
  [{ first: '1235', hard: 'true', clues: '1234=0/1' }, 'First guess: 1235 '],
  [{ maxGuesses: '0' }, 'from 1 to 30'],
  [{ hard: 'yes' }, 'Hard mode must be true or false'],
])('%j is refused', (fields, cause) => {
  expect(parseComparison(fields).problem.message).toContain(cause);
});
