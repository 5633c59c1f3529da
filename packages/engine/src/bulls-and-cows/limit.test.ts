import { say } from '@parlour/messages';
import { expect, test } from 'vitest';
import { device, tryMoves, viewAfter } from '../../tests/playing.ts';
import { replay } from '../record.ts';
import { unwrap } from '../result.ts';
import { Session } from '../session.ts';
import { formatLink } from '../share.ts';
import { Coach } from './coach/coach.ts';
import { summarise, verdictOf } from './coach/verdicts.ts';
import { bullsInvitation, challengeConfig, nextConfig, retryConfig } from './config.ts';
import { bullsGame } from './game.ts';
import { readStats } from './stats/stats.ts';

const TWO = { guesses: 2, secret: '2381' };

test('the round is lost after the last guess, unless that one wins', () => {
  expect(viewAfter(bullsGame, TWO, 'guess 1234').status).toBe('playing');
  expect(viewAfter(bullsGame, TWO, 'guess 1234', 'guess 2381').status).toBe('won');
  expect(viewAfter(bullsGame, TWO, 'guess 1234', 'guess 5678')).toMatchObject({
    status: 'lost',
    message: 'You are out of guesses. The secret was 2381.',
  });
  const third = tryMoves(bullsGame, TWO, 'guess 1234', 'guess 5678', 'guess 2381');
  expect(third.problem.code).toBe('game-over');
});

test('a devious opponent answers the last guess, and then shows a secret that fits', () => {
  const devious = { guesses: 1, devious: true };
  expect(viewAfter(bullsGame, devious, 'guess 1234').status).toBe('playing');
  expect(viewAfter(bullsGame, devious, 'guess 1234', [1, 'reply 0/0']).message).toBe(
    'You are out of guesses. The secret could have been 5678.',
  );
});

test('the limit goes into the next round, a link, a challenge and a second try', () => {
  const config = unwrap(bullsGame.parseConfig(TWO));
  const next = nextConfig(config);
  expect(formatLink(bullsInvitation(next, 'a'))).toBe('/bulls?guesses=2&seed=a');
  expect(formatLink(bullsInvitation(challengeConfig(next, '2381'), 'a'))).toBe(
    '/bulls?guesses=2&challenge=aatkc9eahj',
  );
  const retry = retryConfig(viewAfter(bullsGame, TWO, 'guess 1234', 'guess 5678'), 1);
  expect(viewAfter(bullsGame, retry, 'guess 5678').status).toBe('lost');
  expect(bullsGame.parseConfig({ ...retry, guesses: 1 }).problem.code).toBe('bad-given');
});

test('a limited round resumes, is too new for version 1, and has its own statistics', async () => {
  const platform = device();
  await (
    await Session.open(bullsGame, platform, { config: { guesses: 2 }, seed: 'parlour' })
  ).play('guess 1234');
  const resumed = await Session.open(bullsGame, platform);
  expect(unwrap(await resumed.play('guess 5678')).status).toBe('lost');
  expect(replay({ ...bullsGame, version: 1 }, resumed.snapshot().record).problem.code).toBe(
    'newer',
  );
  await (await Session.open(bullsGame, platform, { config: {} })).play('give up');
  const { variants } = await readStats(platform.store, '2026-12-01');
  expect(variants.map(({ name, played, won }) => [name, played, won])).toEqual([
    ['classic, 2-guess limit', 1, 0],
    ['classic', 1, 0],
  ]);
});

test('the last guess should fit the clues, though one that does not would tell more', () => {
  const coach = new Coach();
  // Six secrets are left, which differ in their last digit alone.
  const after = (guesses, ...moves) =>
    viewAfter(bullsGame, { secret: '1239', guesses }, 'guess 1230', ...moves);
  const free = coach.consult(after(9)).value.hint;
  expect(free.canWin).toBe(false);
  expect(coach.consult(after(2)).value.hint).toMatchObject({ best: '1234', canWin: true });

  const fitting = coach.review(after(2, 'guess 1235')).value.turns[1];
  expect(fitting).toMatchObject({ best: '1235', lost: 0 });
  const wasted = coach.review(after(2, `guess ${free.best}`)).value;
  expect(verdictOf(wasted.turns[1])).toBe('costly');
  expect(say(summarise(wasted))).toContain('Your last guess could not have won.');
});
