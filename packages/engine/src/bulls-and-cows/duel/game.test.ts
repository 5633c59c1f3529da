import { describe, expect, test } from 'vitest';
import { device, tryMoves, viewAfter } from '../../../tests/playing.ts';
import { playMove } from '../../game.ts';
import { replay } from '../../record.ts';
import { unwrap } from '../../result.ts';
import { Session } from '../../session.ts';
import { readStats } from '../stats/stats.ts';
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

  const lost = [[1, 'guess 1234'], 'reply 4/0'];

  test("a mistyped win is corrected, and the computer's secret has not been seen", () => {
    expect(JSON.stringify(view(paper, ...lost))).not.toContain('6842');
    expect(view(paper, ...lost, 'correct 1 0/3').turn).toEqual({ to: 'guess', seat: 0 });
    expect(refusal(paper, ...lost, 'guess 5678')).toMatch(/is over/);
  });

  test('standing by the winning reply shows the secret, and is final', () => {
    const { message, sides } = view(paper, ...lost, 'give up');
    expect([message, sides[1].secret]).toEqual(['The computer won in 1 guess.', '6842']);
    expect(refusal(paper, ...lost, 'give up', 'correct 1 0/3')).toMatch(/is over/);
  });

  test.each([[['reply 4/0']], [['reply 0/3', 'correct 1 4/0']]])(
    'a duel lost by %j under version 1 showed its secret, and so is final',
    (scores) => {
      const moves = [{ by: 1, text: 'guess 1234' }, ...scores.map((text) => ({ by: 0, text }))];
      const stored = { id: 'a', game: duelGame.id, config: paper, seed: 'parlour', moves };
      const open = (version) =>
        unwrap(replay(duelGame, { ...stored, version, startedAt: '2026-12-01T20:00:00Z' })).state;
      const { canReopen, sides } = duelGame.view(open(1), 0);
      expect([canReopen, sides[1].secret]).toEqual([undefined, '6842']);
      expect(playMove(duelGame, open(1), 'correct 1 0/3').problem.code).toBe('game-over');
      expect(duelGame.view(open(2), 0).canReopen).toBe(true);
    },
  );

  test('a mend that makes an earlier guess the winner ends the duel there', () => {
    const moves = [[1, 'guess 1234'], 'reply 0/4', 'guess 5678', [1, 'guess 1243'], 'reply 2/2'];
    const ended = view(paper, ...moves, 'guess 5679', [1, 'guess 2134'], 'correct 1 4/0');
    expect(ended.message).toBe('The computer won in 1 guess.');
    expect(ended.sides.map(({ clues }) => clues.length)).toEqual([0, 1]);
    expect(ended.waiting).toBeUndefined();
  });

  test('the statistics follow a correction after the end', async () => {
    const platform = device();
    const session = await Session.open(duelGame, platform, { config: paper, seed: 'parlour' });
    const after = async (move, by = 0) => {
      await session.play(move, by);
      return (await readStats(platform.store, '2026-12-01')).duels;
    };
    await after('guess 1234', 1);
    expect(await after('reply 4/0')).toMatchObject([{ played: 1, won: 0 }]);
    expect(await after('correct 1 3/1')).toMatchObject([{ played: 1, won: 0 }]);
    expect(await after('correct 1 0/3')).toEqual([]);
    expect(await after('guess 6842')).toMatchObject([{ played: 1, won: 1 }]);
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
