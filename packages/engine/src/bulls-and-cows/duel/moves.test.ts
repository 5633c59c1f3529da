import { expect, test } from 'vitest';
import { parseMatchMove } from './match.ts';
import { parseDuelMove } from './game.ts';

test.each([
  ['guess １２ 34', { kind: 'guess', code: '1234' }],
  ['reply 1S2B', { kind: 'reply', reply: { bulls: 1, cows: 2 } }],
  ['correct 3 0/4', { kind: 'correct', clue: 3, reply: { bulls: 0, cows: 4 } }],
])('%s is read without a duel', (text, move) => {
  expect(parseDuelMove(text).value).toMatchObject(move);
});

test.each([
  ['reply many', 'not-a-reply'],
  ['correct 0 1/2', 'no-such-clue'],
  ['correct 1', 'not-a-reply'],
  [`join ${'a'.repeat(41)}`, 'too-long'],
  ['note 1 certain', 'unknown-move'],
])('%j is no move of a match', (text, code) => {
  expect(parseMatchMove(text).problem.code).toBe(code);
});
