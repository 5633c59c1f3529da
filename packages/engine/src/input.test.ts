import { expect, test } from 'vitest';
import { checkFields, parseChoice, parseName, parseWholeNumber } from './input.ts';

const parseCount = (input) => parseWholeNumber(input, 'The count', 1, 10_000);

test.each([
  [1, 1],
  ['10000', 10_000],
  [' 35\r\n', 35],
  ['1,000', 1000],
  ['1 200', 1200],
  ['1\u202f200', 1200],
  ["1'200", 1200],
  ['10.000', 10_000],
  ['07', 7],
])('%j is read as %i', (input, number) => {
  expect(parseCount(input).value).toBe(number);
});

test.each([0, 10_001, 1.5, '', '-1', '1e3', '0x10', '1,5', '1 20', '1.000', '3 balls', true, null])(
  '%j is not a count',
  (input) => {
    expect(parseCount(input).problem.message).toBe(
      `The count must be a whole number from 1 to 10,000, not ${JSON.stringify(input)}.`,
    );
  },
);

test('a choice ignores case and spaces, and a wrong one lists the right ones', () => {
  const parseSize = (input) => parseChoice(input, 'The size', { small: 1, medium: 2, large: 3 });
  expect(parseSize(' Large ').value).toBe(3);
  expect(parseSize('constructor').problem.message).toBe(
    'The size must be small, medium or large, not "constructor".',
  );
});

test('a misspelt field is named, beside the right ones', () => {
  expect(checkFields({ size: 1 }, ['size', 'colour'])).toBeUndefined();
  expect(checkFields({ sise: 1 }, ['size', 'colour']).problem.message).toBe(
    '"sise" is not a setting; use size or colour.',
  );
  expect(checkFields('large', ['size']).problem.code).toBe('not-settings');
});

test.each(['\u200b', '\u3164', '\u2800 \u200d\ufe0f', '\u115f\u1160', '\u00ad'])(
  'the name %j, which shows nothing, is empty',
  (name) => {
    expect(parseName(name).value).toBe('');
  },
);

test('a name keeps the joiners inside it', () => {
  expect(parseName('👩\u200d🚀').value).toBe('👩\u200d🚀');
});
