import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tryMoves, viewAfter } from '../../tests/playing.ts';
import { unwrap } from '../result.ts';
import { formatLink } from '../share.ts';
import { openChallenge, sealChallenge } from './challenge.ts';
import { bullsInvitation, nextConfig, retryConfig } from './config.ts';
import { bullsGame } from './game.ts';

const secret = '2381';
const challenge = sealChallenge(secret);
const refusal = (...game) => tryMoves(bullsGame, ...game).problem?.message;
const view = (...game) => viewAfter(bullsGame, ...game);

describe('hard mode', () => {
  test('names the clue that a guess does not fit', () => {
    expect(
      refusal({ secret, hard: true }, 'guess 1234', 'guess 2345', 'guess 2318'),
    ).toBeUndefined();
    expect(refusal({ secret, hard: true }, 'guess 1234', 'guess 2345', 'guess 3125')).toBe(
      'Hard mode: 3125 does not fit clue 2: 2345 would have got 1 bull, 2 cows.',
    );
  });

  test('says so when a guess is repeated', () => {
    expect(refusal({ secret, hard: true }, 'guess 1234', 'guess 1234')).toBe(
      'Hard mode: You already tried 1234 as guess 1.',
    );
  });

  test('refuses a 0 under classic', () => {
    expect(refusal({ secret, hard: true }, 'guess 0123')).toBe('Hard mode: The secret has no 0.');
  });
});

describe('the coach', () => {
  test('gives a deduction, then a best guess, and starts again after a guess', () => {
    const moves = ['guess 1234', 'hint', 'hint', 'guess 5678', 'coach off'];
    const steps = moves.map((_, index) => view({ secret }, ...moves.slice(0, index + 1)).coach);
    expect(steps).toEqual(['off', 'deduction', 'best-guess', 'count', 'off']);
  });

  test.each([
    [['guess 1234'], false],
    [['coach on', 'coach off', 'guess 1234'], false],
    [['coach on', 'guess 1234', 'coach off'], true],
    [['guess 1234', 'coach on', 'coach off'], true],
    [['hint'], true],
  ])('after %j, assisted is %s', (moves, assisted) => {
    expect(view({ challenge }, ...moves).assisted).toBe(assisted);
  });

  test('tells which clue a guess contradicts, only when it is on', () => {
    expect(view({ secret }, 'guess 1234', 'guess 5678').message).toBeUndefined();
    expect(view({ secret }, 'coach on', 'guess 1234', 'guess 5678').message).toBe(
      '5678 does not fit clue 1: 1234 would have got 0 bulls, 0 cows.',
    );
  });

  test('finds no fault with its own best guess, but watches the guess after it', () => {
    const hinted = ['guess 1234', 'guess 5678', 'hint', 'hint', 'guess 2516'];
    expect(view({ secret }, ...hinted).message).toBeUndefined();
    expect(view({ secret }, ...hinted, 'guess 5679').message).toMatch(/^5679 does not fit clue 1/);
  });

  test('declines rules with too many secrets', () => {
    expect(refusal({ length: 9, symbols: 9, repeats: true }, 'hint')).toMatch(
      /387,420,489 secrets/,
    );
  });
});

describe('a devious round', () => {
  const devious = { devious: true };

  test('waits for each reply', () => {
    expect(view(devious, 'guess 1234')).toMatchObject({ waiting: '1234', clues: [] });
    expect(refusal(devious, 'guess 1234', 'guess 5678')).toBe('Wait for the reply to 1234.');
    expect(refusal(devious, 'guess 1234', 'reply 4/0')).toMatch(/other side/);
  });

  test('cannot record a reply that contradicts another', () => {
    const moves = ['guess 1234', [1, 'reply 0/4'], 'guess 2143', [1, 'reply 1/0']];
    expect(refusal(devious, ...moves)).toMatch(/No secret fits/);
  });

  test('shows a secret that fits when the player gives up', () => {
    expect(view(devious, 'guess 1234', [1, 'reply 0/0'], 'give up').message).toBe(
      'The secret could have been 5678.',
    );
  });
});

describe('a second try', () => {
  const config = unwrap(bullsGame.parseConfig({ hard: true }));
  const ended = view({ secret, hard: true }, 'guess 1234', 'guess 2345', 'guess 2381');

  test('keeps the secret and the first clues, and counts as assisted', () => {
    const retry = retryConfig(ended, 1);
    expect(view(retry, 'guess 2381')).toMatchObject({
      status: 'won',
      assisted: true,
      clues: [ended.clues[0], ended.clues[2]],
    });
    expect(nextConfig(retry)).toEqual(config);
  });

  test.each([0, 2])('with %i clues survives a link', (kept) => {
    const retry = retryConfig(ended, kept);
    const { searchParams } = new URL(formatLink(bullsInvitation(retry, 'x')), 'file:');
    expect(unwrap(bullsGame.parseConfig(Object.fromEntries(searchParams)))).toEqual(retry);
  });

  test('in hard mode starts only from guesses that hard mode allows', () => {
    const { problem } = bullsGame.parseConfig({ secret, hard: true, given: '1234=0/3 5678=0/1' });
    expect(problem.message).toMatch(/^Hard mode: 5678 does not fit clue 1/);
  });

  test.each([{ secret, given: '1234=1/1' }, { secret, given: '2381=4/0' }, { given: '1234=0/3' }])(
    '%o is refused',
    (settings) => expect(bullsGame.parseConfig(settings).problem.code).toBe('bad-given'),
  );
});

describe('a challenge', () => {
  test('keeps its token', () => {
    expect(sealChallenge('2381')).toMatchInlineSnapshot(`"aatkc9eahj"`);
  });

  test('opens in either case, and notices a cut or a slip', () => {
    const property = fc.property(fc.stringMatching(/^\d{1,10}$/), fc.nat(), (code, pick) => {
      const token = sealChallenge(code);
      const at = pick % token.length;
      const slip = token.slice(0, at) + (token[at] === 'a' ? 'b' : 'a') + token.slice(at + 1);
      expect(unwrap(openChallenge(` ${token.toUpperCase()}`))).toBe(code);
      expect(openChallenge(token.slice(0, at)).ok).toBe(false);
      expect(openChallenge(slip).ok).toBe(false);
    });
    fc.assert(property, { seed: 1 });
  });

  test("is played unassisted, unlike a secret of one's own", () => {
    expect(view({ challenge }, 'guess 2381')).toMatchObject({ status: 'won', assisted: false });
    expect(view({ secret }, 'guess 2381')).toMatchObject({ status: 'won', assisted: true });
  });

  test('for other rules gives no digit away', () => {
    const { problem } = bullsGame.parseConfig({ challenge: sealChallenge('1123') });
    expect(problem.message).toBe('This challenge was made for other rules.');
  });
});
