import { expect, test } from 'vitest';
import {
  eraseKey,
  finishDraft,
  EMPTY_DRAFT,
  moveCursor,
  showDraft,
  typeKeys,
} from './code-draft.ts';
import { RULE_SETS } from '@parlour/engine/internal/bulls-and-cows';

const { classic } = RULE_SETS;
const typed = (keys, role = 'guess') => typeKeys(classic, EMPTY_DRAFT, keys, role);
const enter = (entry, role = 'guess') => finishDraft(classic, entry, role);
const saying = (message) => expect.objectContaining({ message });

test.each([
  ['11234', '1 is repeated; each digit must be different. Enter again plays 1234.', '1234'],
  ['12345', 'A guess has only 4 digits. Enter again plays 1234.', '1234'],
  ['12a34', '"a" is not a digit; use 0 to 9. Enter again plays 1234.', '1234'],
])('Enter after %s asks first, and only once', (keys, mistake, second) => {
  const doubted = enter(typed(keys));
  expect(doubted.mistake.message).toBe(mistake);
  expect(enter(doubted)).toEqual(second);
});

test('a good key clears a refusal from sight, but a whole code is still doubted', () => {
  const short = typeKeys(classic, typed('11'), '2', 'guess');
  expect(short.mistake).toBeUndefined();
  expect(enter(short)).toEqual({
    text: '12',
    mistake: saying('A guess needs 4 digits; that was 2.'),
  });
  expect(enter(typeKeys(classic, short, '34', 'guess')).mistake.message).toMatch(
    /Enter again plays 1234/,
  );
});

test('a paste tells of a key that it left out', () => {
  expect(typed('12a4')).toMatchObject({
    text: '124',
    mistake: saying('"a" is not a digit; use 0 to 9.'),
  });
});

test('spaces and a mended slip raise no doubt', () => {
  expect(enter(typeKeys(classic, eraseKey(typed('1 22')), '2 34', 'guess'))).toBe('1234');
});

test('a guess that was tried is refused, and a secret like it is not', () => {
  const tried = ['5678', '1234'].map((guess) => ({ guess, bulls: 0, cows: 1 }));
  expect(finishDraft(classic, typed('1234'), 'guess', tried)).toEqual({
    text: '1234',
    mistake: saying('You already tried 1234 as guess 2.'),
  });
  expect(finishDraft(classic, typed('1234'), 'secret', tried)).toBe('1234');
});

test('digits are typed over and erased at the cursor', () => {
  const over = (back, keys) => typeKeys(classic, moveCursor(typed('1234'), -back), keys, 'guess');
  expect(over(9, '2 1')).toEqual({ text: '2134', cursor: 2 });
  expect(over(1, '9')).toEqual({ text: '1239' });
  expect(over(2, 'x')).toMatchObject({ text: '1234', cursor: 2 });
  expect(enter(over(2, '1')).mistake.message).toMatch('1 is repeated');
  expect(typeKeys(classic, eraseKey(over(3, '')), '9', 'guess')).toEqual({
    text: '1934',
    cursor: 2,
  });
  expect(eraseKey(EMPTY_DRAFT)).toEqual({ text: '' });
});

test('a hidden secret gives no digit away, even when it is mistyped', () => {
  expect(showDraft(typed('6 88', 'hidden'), 'hidden')).toBe('•••');
  expect(enter(typed('68875', 'hidden'), 'hidden')).toEqual({
    text: '',
    mistake: saying('A secret is 4 different digits from 1 to 9; type it again.'),
  });
  expect(enter(typed('６８７５', 'hidden'), 'hidden')).toBe('6875');
});

test('a doubt outlasts a reload as keys, with no sentence stored', () => {
  const { text, refused } = typed('11234');
  expect(refused).toBe('11');
  expect(enter({ text, refused }).mistake.message).toMatch(/^1 is repeated.*plays 1234/);
});
