import { expect, test } from 'vitest';
import { eraseKey, finishDraft, EMPTY_DRAFT, showDraft, typeKeys } from './code-draft.ts';
import { RULE_SETS } from '@parlour/engine/internal/bulls-and-cows';

const { classic } = RULE_SETS;
const typed = (keys, role = 'guess') => typeKeys(classic, EMPTY_DRAFT, keys, role);
const enter = (entry, role = 'guess') => finishDraft(classic, entry, role);

test.each([
  ['11234', '1 is repeated; each digit must be different. Enter again plays 1234.', '1234'],
  ['12345', 'A guess has only 4 digits. Enter again plays 1234.', '1234'],
  ['12a34', '"a" is not a digit; use 0 to 9. Enter again plays 1234.', '1234'],
])('Enter after %s asks first, and only once', (keys, mistake, second) => {
  const doubted = enter(typed(keys));
  expect(doubted.mistake).toBe(mistake);
  expect(enter(doubted)).toEqual(second);
});

test('a good key clears a refusal from sight, but a whole code is still doubted', () => {
  const short = typeKeys(classic, typed('11'), '2', 'guess');
  expect(short.mistake).toBeUndefined();
  expect(enter(short)).toEqual({ text: '12', mistake: 'A guess needs 4 digits; that was 2.' });
  expect(enter(typeKeys(classic, short, '34', 'guess')).mistake).toMatch(/Enter again plays 1234/);
});

test('a paste tells of a key that it left out', () => {
  expect(typed('12a4')).toMatchObject({ text: '124', mistake: '"a" is not a digit; use 0 to 9.' });
});

test('spaces and a mended slip raise no doubt', () => {
  expect(enter(typeKeys(classic, eraseKey(typed('1 22')), '2 34', 'guess'))).toBe('1234');
});

test('a hidden secret gives no digit away, even when it is mistyped', () => {
  expect(showDraft(typed('6 88', 'hidden'), 'hidden')).toBe('•••');
  expect(enter(typed('68875', 'hidden'), 'hidden')).toEqual({
    text: '',
    mistake: 'A secret is 4 different digits from 1 to 9; type it again.',
  });
  expect(enter(typed('６８７５', 'hidden'), 'hidden')).toBe('6875');
});
