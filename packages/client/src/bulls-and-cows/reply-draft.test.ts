import { RULE_SETS } from '@parlour/engine/bulls-and-cows';
import { expect, test } from 'vitest';
import {
  eraseCount,
  finishReplyDraft,
  parseTypedReply,
  withCount,
  withKeys,
} from './reply-draft.ts';

const { classic } = RULE_SETS;
const EMPTY = { keys: '' };
const type = (draft, keys) =>
  [...keys].reduce((typed, key) => withKeys(classic, typed, typed.keys + key), draft);
const enter = (draft) => finishReplyDraft(classic, draft);

test.each([
  [4, '12', { bulls: 1, cows: 2 }],
  [4, '1', undefined],
  [4, '022', undefined],
  [4, '31', undefined],
  [10, '10', { bulls: 1, cows: 0 }],
  [10, '100', { bulls: 10, cows: 0 }],
  [10, '010', { bulls: 0, cows: 10 }],
])('at length %i, the digits %s are the reply %o', (length, digits, reply) => {
  expect(parseTypedReply({ length, symbols: 10, repeats: false }, digits).value).toEqual(reply);
});

test.each([
  ['typed', type(EMPTY, '12')],
  ['typed with letters', type(EMPTY, '1S2B')],
  ['tapped', withCount(withCount(EMPTY, 'bulls', 1), 'cows', 2)],
  ['with the bulls tapped', type(withCount(EMPTY, 'bulls', 1), '2')],
  ['with the cows tapped first', type(withCount(EMPTY, 'cows', 2), '1')],
])('1 bull and 2 cows %s is erased from the cows back', (_, draft) => {
  expect(enter(draft).value).toEqual({ bulls: 1, cows: 2 });
  const half = eraseCount(classic, draft);
  expect(enter(half).problem.message).toBe('Give the number of cows.');
  expect(enter(type(half, draft.keys.includes('S') ? '0B' : '0')).value).toEqual({
    bulls: 1,
    cows: 0,
  });
  expect(enter(eraseCount(classic, half)).problem.message).toBe('Give the number of bulls.');
});

test('a digit too many is refused, not dropped', () => {
  expect(enter(type(EMPTY, '1200000000')).ok).toBe(false);
});
