import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codesOf, fitting } from '../../../tests/reference.ts';
import { unwrap } from '../../result.ts';
import { parseClues } from '../clues.ts';
import { allCodes } from '../codes.ts';
import { guessDigits, RULE_SETS } from '../rules.ts';
import { score } from '../score.ts';
import { Advisor } from './advisor.ts';
import book from './book.json' with { type: 'json' };
import { BOOK_CANDIDATES, openingOf, Oracle } from './oracle.ts';

const { classic, moo, pegs } = RULE_SETS;
const hint = (rules, ...clues) => new Advisor(rules).hint(unwrap(parseClues(rules, clues)));

test.each([
  [classic, [], 14914, 3024],
  [moo, [], 26274, 5040],
  [pegs, [], 5625, 1296],
  [moo, ['4089=0/0'], 1446, 360],
  [classic, ['1234=1/1', '5149=0/1', '1947=0/1', '1837=0/2'], 27, 12],
  [classic, ['2381=4/0'], 0, 1],
  [{ length: 10, symbols: 2, repeats: true }, ['1111111111=1/0'], 38, 10],
])('a hint is exact for %o after %j', (rules, clues, total, remaining) => {
  const { value } = hint(rules, ...clues);
  expect(value).toMatchObject({ remaining, expectedGuesses: total / remaining, exact: true });
  expect(value.candidates).toHaveLength(remaining);
});

test('clues that contradict are a failure', () => {
  expect(hint(moo, '1234=0/4', '2143=1/0').problem.code).toBe('contradiction');
});

test('the book covers random openings, and its guesses reach the totals that a search finds', () => {
  const games = fc.record({
    rules: fc.constantFrom(classic, moo, pegs),
    hard: fc.boolean(),
    picks: fc.tuple(fc.nat(), fc.nat(), fc.nat()),
  });
  const property = fc.property(games, ({ rules, hard, picks }) => {
    const pick = (codes, turn) => codes[picks[turn] % codes.length];
    let secrets = codesOf(rules);
    const secret = pick(secrets, 0);
    const clues = [1, 2].map((turn) => {
      const guess = pick(hard ? secrets : allCodes(rules, guessDigits(rules)), turn);
      const clue = { guess, ...score(secret, guess) };
      const left = fitting(secrets, [clue]);
      fc.pre(left.length >= BOOK_CANDIDATES && left.length < secrets.length);
      secrets = left;
      return clue;
    });
    const { page, line, fromBook } = openingOf(rules, hard, clues);
    const [total, guess] = book[page][line];
    const oracle = new Oracle(rules, hard, {});
    const rest = oracle.answersAfter(clues, fromBook(guess));
    expect(oracle.answer(clues).total).toBe(total);
    expect(rest.reduce((sum, answer) => sum + answer.total, secrets.length)).toBe(total);
  });
  fc.assert(property, { seed: 2, numRuns: 15 });
});

test('a large rule set gets an estimate near what the entropy strategy achieves', () => {
  const { value } = hint({ length: 5, symbols: 8, repeats: true });
  expect(value).toMatchObject({ remaining: 32768, exact: false });
  expect(Math.abs(value.expectedGuesses - 5.49)).toBeLessThan(0.25);
  expect(value.candidates).toHaveLength(10_000);
});

test('following the estimates cracks a secret among a million', () => {
  const advisor = new Advisor({ length: 6, symbols: 10, repeats: true }, true);
  const clues = [];
  while (clues.at(-1)?.bulls !== 6 && clues.length < 10) {
    const guess = advisor.hint(clues).value.best;
    expect(fitting([guess], clues)).toEqual([guess]);
    clues.push({ guess, ...score('707132', guess) });
  }
  expect(clues.at(-1).guess).toBe('707132');
});

test('rules with billions of secrets are refused', () => {
  const { problem } = hint({ length: 10, symbols: 10, repeats: true });
  expect(problem.message).toMatch(
    /10,000,000,000 secrets, and the computer can think about 3,000,000/,
  );
});
