import fc from 'fast-check';
import { say } from '@parlour/messages';
import { expect, test } from 'vitest';
import { codesOf, exhaustiveTotal, fitting, groupsOf } from '../../../tests/reference.ts';
import { unwrap } from '../../result.ts';
import { RULE_SETS } from '../rules.ts';
import { score } from '../score.ts';
import { Coach } from './coach.ts';
import { parseTranscript } from './review.ts';
import { commentOn, summarise } from './verdicts.ts';

const { classic, moo, pegs } = RULE_SETS;
const coach = new Coach();

function review(rules, secret, guesses, hard = false) {
  return unwrap(
    coach.review({ rules, hard, clues: unwrap(parseTranscript(rules, hard, secret, guesses)) }),
  );
}

test('the sample game', () => {
  const graded = review(classic, '2381', ['1234', '5678', '2813', '2381']);
  expect(graded).toMatchObject({ expectedGuesses: 14914 / 3024, exact: true });
  expect(graded.turns.map(({ remaining }) => remaining)).toEqual([220, 132, 4, 1]);
  expect(graded.turns[0]).toMatchObject({ best: '1234', lost: 0, before: 3024 });
  expect(graded.turns[1].lost).toBeGreaterThan(0.1);
  expect(say(summarise(graded))).toMatch(
    /^Perfect play takes 4\.93 guesses on average\. Your choices cost/,
  );
});

test('a repeated guess loses exactly one guess, and luck has no part in it', () => {
  const turn = review(classic, '2381', ['1234', '1234']).turns[1];
  expect(turn).toMatchObject({ lost: 1, luck: 0 });
  expect(say(commentOn(turn))).toMatch(/^This ruled nothing out/);
});

test('a 0 can be the only best guess under classic', () => {
  const clues = ['1234', '5149', '1947', '1837'];
  const replies = [
    [1, 1],
    [0, 1],
    [0, 1],
    [0, 2],
  ];
  const played = clues.map((guess, turn) => ({
    guess,
    bulls: replies[turn][0],
    cows: replies[turn][1],
  }));
  const [secret] = fitting(codesOf(classic), played);
  expect(review(classic, secret, [...clues, '0681']).turns[4]).toMatchObject({
    lost: 0,
    best: '0681',
  });
  expect(review(classic, secret, [...clues, secret]).turns[4].lost).toBeGreaterThanOrEqual(1 / 12);
});

/** A game of random guesses, which fit the clues from turn `loose` on. */
function playOut(rules, picks, loose) {
  let fits = codesOf(rules);
  const codes = fits;
  const secret = codes[picks[0] % codes.length];
  const guesses = [];
  while (guesses.at(-1) !== secret) {
    const pool = guesses.length < loose ? codes : fits;
    const guess = pool[picks[1 + (guesses.length % 5)] % pool.length];
    guesses.push(guess);
    fits = fitting(fits, [{ guess, ...score(secret, guess) }]);
  }
  return { secret, guesses };
}

const picks = fc.array(fc.nat(), { minLength: 6, maxLength: 6 });

test.each([
  [classic, false, 12],
  [classic, true, 12],
  [moo, false, 6],
  [pegs, false, 12],
  [{ length: 5, symbols: 8, repeats: true }, false, 1],
])('under %o (hard: %s), guesses = expected + lost − luck', (rules, hard, numRuns) => {
  const property = fc.property(picks, (picked) => {
    const { secret, guesses } = playOut(rules, picked, hard ? 0 : 3);
    const { expectedGuesses, lost, luck, turns, exact } = review(rules, secret, guesses, hard);
    expect(expectedGuesses + lost - luck).toBeCloseTo(guesses.length, 9);
    expect(Math.min(...turns.map((turn) => turn.lost))).toBeGreaterThanOrEqual(0);
    expect(exact).toBe(rules.length === 4);
  });
  fc.assert(property, { seed: 5, numRuns });
});

test('over all the secrets that are left, the luck of a guess is none', () => {
  const secrets = fitting(codesOf(classic), [{ guess: '1234', bulls: 1, cows: 2 }]);
  const lucks = secrets.map((secret) => review(classic, secret, ['1234', '1356']).turns[1].luck);
  expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(0, 9);
  expect(Math.max(...lucks)).toBeGreaterThan(0.25);
});

test.each([false, true])('losses agree with an exhaustive search (hard: %s)', (hard) => {
  const rules = { length: 3, symbols: 5, repeats: false };
  const codes = codesOf(rules);
  const known = new Map();
  const total = (secrets) => exhaustiveTotal(secrets, hard ? undefined : codes, Infinity, known);
  const property = fc.property(picks, (picked) => {
    const { secret, guesses } = playOut(rules, picked, hard ? 0 : 4);
    const { turns } = review(rules, secret, guesses, hard);
    for (const [index, { guess, lost }] of turns.entries()) {
      const secrets = fitting(codes, turns.slice(0, index));
      const groups = groupsOf(secrets, guess).filter(([code]) => code !== guess);
      const played = groups.reduce((sum, group) => sum + total(group), secrets.length);
      expect(lost).toBeCloseTo((played - total(secrets)) / secrets.length, 12);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 40 });
});

test.each([
  [false, ['2381', '1234'], 'Guess 2: The secret was already found.'],
  [false, ['1234', '112'], 'Guess 2: A guess needs 4 digits; that was 3.'],
  [
    true,
    ['1234', '5678'],
    'Guess 2: 5678 does not fit clue 1: 1234 would have got 0 bulls, 0 cows.',
  ],
])('a game that cannot have been played is refused', (hard, guesses, message) => {
  expect(parseTranscript(classic, hard, '2381', guesses).problem.message).toBe(message);
});
