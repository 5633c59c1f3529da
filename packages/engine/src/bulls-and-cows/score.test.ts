import fc from 'fast-check';
import { say } from '@parlour/messages';
import { expect, test } from 'vitest';
import { describeReply, score } from './score.ts';

const codes = (digits) =>
  Array.from({ length: 10_000 }, (_, number) => String(number).padStart(4, '0')).filter(
    (code) => new Set(code).size === 4 && digits.test(code),
  );
const CLASSIC = codes(/^[1-9]+$/);
const MOO = codes(/^[0-9]+$/);

const replyTo = (secret, guess) => Object.values(score(secret, guess)).join('/');

function fitting(secrets, clues) {
  const pairs = clues.split(' ').map((clue) => clue.split('='));
  return secrets.filter((secret) =>
    pairs.every(([guess, reply]) => replyTo(secret, guess) === reply),
  );
}

test.each([
  ['4286', '1234', 1, 1],
  ['2381', '1234', 0, 3],
  ['2381', '5678', 0, 1],
  ['2381', '2813', 1, 3],
  ['2381', '2381', 4, 0],
  ['2381', '2380', 3, 0],
  ['1807', '7810', 1, 3],
  ['1123', '0111', 1, 1],
  ['1234', '1122', 1, 1],
  ['1234', '1111', 1, 0],
])('secret %s, guess %s: %i/%i', (secret, guess, bulls, cows) => {
  expect(score(secret, guess)).toEqual({ bulls, cows });
});

test('1234 splits the classic secrets into the known groups', () => {
  const sizes = {};
  for (const reply of CLASSIC.map((secret) => replyTo(secret, '1234')))
    sizes[reply] = (sizes[reply] ?? 0) + 1;
  // prettier-ignore
  expect(sizes).toEqual({
    '0/0': 120, '0/1': 720, '0/2': 840, '0/3': 220, '0/4': 9,
    '1/0': 240, '1/1': 480, '1/2': 180, '1/3': 8,
    '2/0': 120, '2/1': 60, '2/2': 6,
    '3/0': 20,
    '4/0': 1,
  });
});

test('clues leave the known candidates', () => {
  expect(fitting(MOO, '4089=0/0')).toHaveLength(360);
  expect(fitting(MOO, '4089=0/0')).not.toContain('1425');
  expect(fitting(MOO, '1234=0/4 2143=1/0')).toEqual([]);
  expect(fitting(CLASSIC, '1234=1/1 5149=0/1 1947=0/1 1837=0/2')).toHaveLength(12);
});

test('with repeats, a digit scores as often as the code with fewer of it has it', () => {
  const code = fc.stringMatching(/^[0-3]{6}$/);
  fc.assert(
    fc.property(code, code, (secret, guess) => {
      const count = (code, digit) => code.split(digit).length - 1;
      const shared = [...'0123'].reduce(
        (sum, digit) => sum + Math.min(count(secret, digit), count(guess, digit)),
        0,
      );
      const bulls = [...guess].filter((digit, place) => digit === secret[place]).length;
      expect(score(secret, guess)).toEqual({ bulls, cows: shared - bulls });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a reply reads as English', () => {
  expect(say(describeReply({ bulls: 1, cows: 2 }))).toBe('1 bull, 2 cows');
});
