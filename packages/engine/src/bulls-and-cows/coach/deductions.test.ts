import fc from 'fast-check';
import { say } from '@parlour/messages';
import { expect, test } from 'vitest';
import { codesOf, fitting } from '../../../tests/reference.ts';
import { unwrap } from '../../result.ts';
import { parseClues } from '../clues.ts';
import { RULE_SETS } from '../rules.ts';
import { score } from '../score.ts';
import { deduce } from './deductions.ts';

const { classic, moo, pegs } = RULE_SETS;
const PLACES = ['first', 'second', 'third', 'fourth'];
const digitsIn = (text) => text.match(/\d/g);

/** Every form of sentence, with what an English reader takes it to claim of a secret. */
const READINGS = [
  [/^(.+) cannot be in the secret\.$/, (s, list) => digitsIn(list).every((d) => !s.includes(d))],
  [/^(.+) must be in the secret\.$/, (s, list) => digitsIn(list).every((d) => s.includes(d))],
  [/^(\d) must be (\w+)\.$/, (s, digit, place) => s[PLACES.indexOf(place)] === digit],
  [
    /^(\d) appears at least (\S+)/,
    (s, digit, times) => s.split(digit).length > (Number(times) || 2),
  ],
  [/^The (\w+) digit is (.+)\.$/, (s, place, list) => list.includes(s[PLACES.indexOf(place)])],
  [
    /^(Exactly|At least|At most) (\d) of the digits (.+) (?:is|are) in the secret\.$/,
    (s, bound, count, list) => {
      const excess = digitsIn(list).filter((d) => s.includes(d)).length - Number(count);
      return { Exactly: excess === 0, 'At least': excess >= 0, 'At most': excess <= 0 }[bound];
    },
  ],
  [
    /^(\d) cannot be (.+)\.$/,
    (s, digit, list) => list.split(/, | or /).every((place) => s[PLACES.indexOf(place)] !== digit),
  ],
];

test.each([
  [classic, ['1234=1/1'], 'Exactly 2 of the digits 5, 6, 7, 8 and 9 are in the secret.'],
  [moo, ['4089=0/0'], '0, 4, 8 and 9 cannot be in the secret.'],
  [classic, ['1234=0/3', '5678=0/1'], '9 cannot be in the secret.'],
  [classic, ['5678=0/0', '2567=1/0'], '2 must be first.'],
  [pegs, ['1111=2/0'], '1 must be in the secret.'],
])('under %o, %j tells first that %s', (rules, clues, sentence) => {
  expect(say(deduce(rules, unwrap(parseClues(rules, clues)))[0])).toBe(sentence);
});

test('every sentence is true of every secret that fits', () => {
  const used = new Set();
  const games = fc.tuple(
    fc.constantFrom(...[classic, moo, pegs].map((rules) => [rules, codesOf(rules)])),
    fc.array(fc.nat(), { minLength: 2, maxLength: 6 }),
  );
  const property = fc.property(games, ([[rules, codes], picks]) => {
    const [secret, ...guesses] = picks.map((pick) => codes[pick % codes.length]);
    const clues = guesses.map((guess) => ({ guess, ...score(secret, guess) }));
    const candidates = fitting(codes, clues);
    for (const sentence of deduce(rules, clues).map(say)) {
      const [form, holds] = READINGS.find(([form]) => form.test(sentence));
      const words = form.exec(sentence).slice(1);
      expect(
        candidates.filter((code) => !holds(code, ...words)),
        sentence,
      ).toEqual([]);
      used.add(form);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 150 });
  expect(used.size).toBe(READINGS.length);
});
