import { expect, test } from 'vitest';
import { playMove } from '../game.ts';
import { unwrap } from '../result.ts';
import { bullsGame } from './game.ts';
import { GIVE_UP } from './moves.ts';

const START = bullsGame.start(unwrap(bullsGame.parseConfig({ secret: '2381' })), 'unused');

const viewAfter = (...moves) =>
  bullsGame.view(
    moves.reduce((state, text) => unwrap(playMove(bullsGame, state, text)), START),
    0,
  );

test('four bulls win, and notes are not counted as guesses', () => {
  expect(viewAfter('guess 1234', 'note 2 certain', 'guess 2381')).toMatchObject({
    status: 'won',
    secret: '2381',
    message: 'You cracked it in 2 guesses!',
  });
});

test('the secret is shown only once the round is over', () => {
  expect(JSON.stringify(viewAfter('guess 1234'))).not.toContain('2381');
  expect(viewAfter(GIVE_UP)).toMatchObject({ status: 'given-up', message: 'The secret was 2381.' });
});

test('a repeated guess counts, with a remark', () => {
  const { clues, message } = viewAfter('guess 5678', 'guess 1234', 'guess 1234');
  expect(clues).toHaveLength(3);
  expect(message).toBe('You already tried 1234 as guess 2.');
});

test('a note goes round: ruled out, certain, open', () => {
  const moves = [];
  for (const note of ['ruled-out', 'certain', 'open']) {
    moves.push(`note 5 ${note}`);
    expect(viewAfter(...moves).notes).toEqual({ 5: note });
  }
});

test.each([
  ['guess 1123', '1 is repeated; each digit must be different.'],
  ['note 12 certain', '"12" is not a digit in this game.'],
  ['note 1 maybe', '"note 1 maybe" is not a move in Bulls and Cows.'],
])('%j is refused', (text, message) => {
  expect(playMove(bullsGame, START, text).problem.message).toBe(message);
});

test.each([
  [{ secret: '238' }, 'A secret needs 4 digits; that was 3.'],
  [{ secret: '2381', rules: 'pegs' }, 'A secret cannot hold 8; use 1 to 6.'],
  [{ secret: 2381 }, 'A secret must be given as text.'],
])('the settings %j are refused', (input, message) => {
  expect(bullsGame.parseConfig(input).problem.message).toBe(message);
});

test('a move is read without a round', () => {
  expect(bullsGame.parseMove('guess １２ 34').value).toEqual({ kind: 'guess', code: '1234' });
  expect(bullsGame.parseMove('reply 1B2C').value.reply).toEqual({ bulls: 1, cows: 2 });
  expect(bullsGame.parseMove('reply 12C').problem.code).toBe('not-a-reply');
});
