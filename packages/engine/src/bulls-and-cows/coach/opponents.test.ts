import { expect, test } from 'vitest';
import { codesOf, fitting, groupsOf, exhaustiveTotal } from '../../../tests/reference.ts';
import { RULE_SETS } from '../rules.ts';
import { score } from '../score.ts';
import { Coach } from './coach.ts';

const { classic } = RULE_SETS;

test('the levels need fewer guesses in turn, and the best is as good as perfect play', () => {
  const coach = new Coach();
  const secrets = codesOf(classic).filter((_, index) => index % 25 === 0);
  const [easy, medium, perfect] = ['easy', 'medium', 'perfect'].map((level) => {
    let total = 0;
    for (const secret of secrets) {
      const clues = [];
      while (clues.at(-1)?.guess !== secret) {
        const guess = coach.duelGuess({ rules: classic, hard: false, clues }, level, secret);
        clues.push({ guess, ...score(secret, guess) });
      }
      total += clues.length;
      if (level === 'perfect')
        expect(coach.review({ rules: classic, hard: false, clues }).value.lost).toBe(0);
    }
    return total / secrets.length;
  });
  expect(easy).toBeGreaterThan(medium + 1);
  expect(medium).toBeGreaterThan(perfect);
});

test('its reply leaves the set that perfect play finds hardest', () => {
  const rules = { length: 3, symbols: 5, repeats: false };
  const codes = codesOf(rules);
  const clues = [{ guess: '123', bulls: 0, cows: 2 }];
  const secrets = fitting(codes, clues);
  const mean = (group) => exhaustiveTotal(group, codes) / group.length;
  for (const guess of codes.filter((_, index) => index % 4 === 1)) {
    const reply = new Coach().deviousReply({ rules, hard: false, clues }, guess);
    const hardest = Math.max(...groupsOf(secrets, guess).map(mean));
    expect(mean(fitting(secrets, [{ guess, ...reply }]))).toBe(hardest);
  }
});
