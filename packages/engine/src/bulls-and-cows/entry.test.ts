import { expect, test } from 'vitest';
import { doubtEntry, eraseKey, NO_ENTRY, typeKeys } from './entry.ts';
import { RULE_SETS } from './rules.ts';

const { classic } = RULE_SETS;
const typed = (keys) => typeKeys(classic, NO_ENTRY, keys);

test.each([
  ['11234', '1 is repeated; each digit must be different. Enter again plays 1234.'],
  ['12345', 'A guess has only 4 digits. Enter again plays 1234.'],
  ['12a4', '"a" is not a digit; use 0 to 9.'],
])('Enter after %s asks first, and only once', (keys, mistake) => {
  const doubted = doubtEntry(classic, typed(keys));
  expect(doubted.mistake).toBe(mistake);
  expect(doubtEntry(classic, doubted)).toBeUndefined();
});

test('spaces and a mended slip raise no doubt', () => {
  const mended = typeKeys(classic, eraseKey(typed('1 22')), '2 34');
  expect(mended).toEqual({ text: '1234' });
});
