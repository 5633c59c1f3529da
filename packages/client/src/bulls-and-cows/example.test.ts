import { readFileSync } from 'node:fs';
import { say } from '@parlour/messages';
import { expect, test } from 'vitest';
import { parseSecret, RULE_SETS, score } from '@parlour/engine/internal/bulls-and-cows';
import { EXAMPLE } from './example.ts';

const SECRETS = Array.from({ length: 10_000 }, (_, number) => String(number)).filter(
  (code) => parseSecret(RULE_SETS.classic, code).ok,
);

const held = (code, digits) => [...digits].filter((digit) => code.includes(digit)).length;
const inPlace = (code, guess) => [...guess].filter((digit, place) => code[place] === digit).length;

/** What each sentence claims about the secret. */
const CLAIMS = {
  'Three of 1, 2, 3 and 4 are in, each in another place.': (code) =>
    held(code, '1234') === 3 && inPlace(code, '1234') === 0,
  'The fourth digit is 5, 6, 7 or 8, so 9 is out.': (code) =>
    held(code, '5678') === 1 && held(code, '9') === 0,
  'The digits are 1, 2, 3 and 8, and one is in place.': (code) =>
    held(code, '1238') === 4 && inPlace(code, '2813') === 1,
  'Four bulls: that is the secret.': (code) => code === '2381',
};

const candidatesAfter = (turns) =>
  SECRETS.filter((secret) =>
    EXAMPLE.steps.slice(0, turns).every(({ guess, bulls, cows }) => {
      const reply = score(secret, guess);
      return reply.bulls === bulls && reply.cows === cows;
    }),
  );

test('3,024 secrets narrow to 220, 132, 4 and 1', () => {
  expect([0, 1, 2, 3, 4].map((turns) => candidatesAfter(turns).length)).toEqual([
    3024, 220, 132, 4, 1,
  ]);
  expect(candidatesAfter(EXAMPLE.steps.length)).toEqual([EXAMPLE.secret]);
});

test.each(EXAMPLE.steps.map((step, index) => ({ ...step, turn: index + 1 })))(
  'the deduction after $guess is true, and needed that clue',
  ({ turn, remaining, deduction }) => {
    const claim = CLAIMS[say(deduction)];
    expect(candidatesAfter(turn)).toHaveLength(remaining);
    expect(candidatesAfter(turn).every(claim)).toBe(true);
    expect(candidatesAfter(turn - 1).every(claim)).toBe(false);
  },
);

test('the manual works through the same game', () => {
  const manual = readFileSync(new URL('../../../../docs/playing.md', import.meta.url), 'utf8');
  const rows = manual.match(/^\| \d{4} .*/gm).map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  expect(rows).toEqual(
    EXAMPLE.steps.map(({ guess, bulls, cows, remaining, deduction }) =>
      [guess, bulls, cows, remaining, deduction].map(say),
    ),
  );
  expect(manual).toContain(`parlour bulls --secret ${EXAMPLE.secret}`);
});
