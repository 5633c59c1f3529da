import { describe, expect, test } from 'vitest';
import { tryMoves, viewAfter } from '../../../tests/playing.ts';
import { unwrap } from '../../result.ts';
import { rematchConfig } from './config.ts';
import { duelGame } from './game.ts';

const view = (...game) => viewAfter(duelGame, ...game);
const refusal = (...game) => tryMoves(duelGame, ...game).problem?.message;

describe('between friends', () => {
  const friends = { opponent: 'friend' };
  const secrets = ['secret 2381', [1, 'secret 4286']];

  test('each guess is scored against the other secret, and the first to crack one wins', () => {
    const ended = view(friends, ...secrets, 'guess 1234', [1, 'guess 2381']);
    expect(ended.sides).toMatchObject([
      { secret: '2381', clues: [{ guess: '1234', bulls: 1, cows: 1 }] },
      { secret: '4286', clues: [{ guess: '2381', bulls: 4, cows: 0 }] },
    ]);
    expect(ended).toMatchObject({
      turn: { to: 'over', seat: 1 },
      message: 'Player 2 won in 1 guess!',
    });
  });

  test('the shared screen shows neither secret', () => {
    expect(JSON.stringify(view(friends, ...secrets))).not.toMatch(/2381|4286/);
  });

  test('turns are kept', () => {
    expect(refusal(friends, 'secret 2381', 'guess 1234')).toBe('It is not your turn to guess.');
    expect(refusal(friends, ...secrets, 'guess 1234', 'guess 5678')).toMatch(/not your turn/);
    expect(refusal(friends, ...secrets, 'secret 1234')).toBe('Your secret is already chosen.');
  });

  test('who starts alternates', () => {
    const first = unwrap(duelGame.parseConfig(friends));
    const configs = [first, rematchConfig(first), rematchConfig(rematchConfig(first))];
    expect(configs.map((config) => view(config, ...secrets).turn.seat)).toEqual([0, 1, 0]);
  });

  test('a repeated guess is taken with a remark', () => {
    const { remark } = view(friends, ...secrets, 'guess 1234', [1, 'guess 5678'], 'guess 1234');
    expect(remark).toBe('Player 1 already tried 1234 as guess 1.');
  });
});

describe('with the secret on paper', () => {
  const paper = { paper: true, second: true };
  const slip = [[1, 'guess 1234'], 'reply 0/4', 'guess 1234', [1, 'guess 2143'], 'reply 1/0'];

  test('the player scores each guess', () => {
    expect(view(paper, [1, 'guess 1234']).message).toBe('Score 1234 against your secret.');
    expect(refusal(paper, [1, 'guess 1234'], 'reply 3/1')).toMatch(/is impossible/);
    expect(view(paper, [1, 'guess 1234'], 'reply 4/0').message).toBe(
      'The computer won in 1 guess.',
    );
  });

  test('a slip stops the duel and points to the rows that could be wrong', () => {
    const { turn, diagnosis } = view(paper, ...slip);
    expect(turn).toEqual({ to: 'correct', seat: 0 });
    expect(diagnosis.suspects.map(({ clue }) => clue)).toEqual([1, 2]);
    expect(diagnosis.suspects[0].mends).toEqual([{ bulls: 0, cows: 1 }]);
    expect(refusal(paper, ...slip, 'guess 5678')).toMatch(/not your turn/);
  });

  test('correcting an earlier row lets it go on', () => {
    expect(view(paper, ...slip, 'correct 1 0/1').turn).toEqual({ to: 'guess', seat: 0 });
    expect(refusal(paper, ...slip, 'correct 3 0/1')).toMatch(/not scored a clue "3"/);
    expect(refusal(paper, ...slip, [1, 'correct 1 4/0'])).toMatch(/not scored/);
  });
});

test('giving up shows the secrets', () => {
  const { sides, message } = view({}, 'secret 2381', 'give up');
  expect([message, ...sides.map(({ secret }) => secret)]).toEqual(['You gave up.', '2381', '6842']);
});
