import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseGuess, parseSecret, typeDigit } from './code.ts';
import { pickSecret } from './secret.ts';
import { RULE_SETS } from './rules.ts';

const { classic, moo, pegs } = RULE_SETS;

describe('secrets', () => {
  test.each([
    ['parlour', '6842', '8702', '3135'],
    ['1', '3476', '3258', '6563'],
    ['õun 🎲', '1752', '1396', '4644'],
  ])('seed %j is frozen as %s, %s and %s', (seed, ...secrets) => {
    expect([classic, moo, pegs].map((rules) => pickSecret(rules, seed))).toEqual(secrets);
  });

  test('a picked secret obeys its rules', () => {
    const anyRules = fc
      .record({
        length: fc.integer({ min: 1, max: 10 }),
        symbols: fc.integer({ min: 2, max: 10 }),
        repeats: fc.boolean(),
      })
      .filter(({ length, symbols, repeats }) => repeats || length <= symbols);
    fc.assert(
      fc.property(
        anyRules,
        fc.string(),
        (rules, seed) => parseSecret(rules, pickSecret(rules, seed)).ok,
      ),
      { seed: 1 },
    );
  });

  test('a classic secret has no 0', () => {
    expect(parseSecret(classic, '2380').problem.message).toBe(
      'A secret cannot hold 0; use 1 to 9.',
    );
  });
});

describe('guesses', () => {
  test.each([
    ['classic', ' 1234\r\n', '1234'],
    ['classic', '1 2\t3 4', '1234'],
    ['classic', '１２３４', '1234'],
    ['classic', '2380', '2380'],
    ['moo', '0123', '0123'],
    ['pegs', '1122', '1122'],
  ])('under %s, %j is read as %s', (name, text, guess) => {
    expect(parseGuess(RULE_SETS[name], text).value).toBe(guess);
  });

  test.each([
    ['classic', '', 'wrong-length', 'A guess needs 4 digits; that was 0.'],
    ['classic', '123', 'wrong-length', 'A guess needs 4 digits; that was 3.'],
    ['classic', '12345', 'wrong-length', 'A guess needs 4 digits; that was 5.'],
    ['classic', '12a4', 'not-a-digit', '"a" is not a digit; use 0 to 9.'],
    ['classic', 'help me', 'not-a-digit', '"h" is not a digit; use 0 to 9.'],
    ['classic', '-123', 'not-a-digit', '"-" is not a digit; use 0 to 9.'],
    ['moo', '12🎲', 'not-a-digit', '"🎲" is not a digit; use 0 to 9.'],
    ['classic', '1231', 'repeated-digit', '1 is repeated; each digit must be different.'],
    ['pegs', '1237', 'digit-out-of-range', 'A guess cannot hold 7; use 1 to 6.'],
    ['pegs', '0123', 'digit-out-of-range', 'A guess cannot hold 0; use 1 to 6.'],
  ])('under %s, %j is a mistake: %s', (name, text, code, message) => {
    expect(parseGuess(RULE_SETS[name], text).problem).toMatchObject({ code, message });
  });

  test('a key that does not belong is refused as it is typed', () => {
    expect(typeDigit(classic, '12', '3').value).toBe('123');
    expect(typeDigit(classic, '12', '2').problem.code).toBe('repeated-digit');
    expect(typeDigit(classic, '12', 'x').problem.code).toBe('not-a-digit');
    expect(typeDigit(classic, '1234', '5').problem.message).toBe('A guess has only 4 digits.');
    expect(typeDigit(classic, '', '0', 'secret').problem.code).toBe('digit-out-of-range');
  });
});
