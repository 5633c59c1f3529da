import { expect, test, vi } from 'vitest';
import { device, remoteCoach } from '../../../tests/playing.ts';
import { codesOf, fitting, groupsOf, exhaustiveTotal } from '../../../tests/reference.ts';
import { unwrap } from '../../result.ts';
import { Session } from '../../session.ts';
import { duelGame } from '../duel/game.ts';
import { bullsGame } from '../game.ts';
import { RULE_SETS } from '../rules.ts';
import { score } from '../score.ts';
import { Coach } from './coach.ts';
import { deviousComputer, duelComputer, seatComputer } from './computer.ts';

const { classic } = RULE_SETS;

async function seat(game, settings, computer, coach = remoteCoach()) {
  const session = await Session.open(game, device(), {
    config: unwrap(game.parseConfig(settings)),
  });
  seatComputer(session, computer, () => coach, expect.unreachable);
  const until = (check) =>
    vi.waitUntil(() => check(session.snapshot().view), { timeout: 30_000, interval: 1 });
  return { session, until };
}

test('the levels need fewer guesses in turn, and the best is as good as perfect play', () => {
  const coach = new Coach();
  const secrets = codesOf(classic).filter((_, index) => index % 25 === 0);
  const [easy, medium, perfect] = ['easy', 'medium', 'perfect'].map((level) => {
    let total = 0;
    for (const secret of secrets) {
      const clues = [];
      while (clues.at(-1)?.guess !== secret) {
        const guess = coach.duelGuess({ rules: classic, hard: false, clues }, level, secret);
        clues.push({ guess, ...score(secret, guess) });
      }
      total += clues.length;
      if (level === 'perfect')
        expect(coach.review({ rules: classic, hard: false, clues }).value.lost).toBe(0);
    }
    return total / secrets.length;
  });
  expect(easy).toBeGreaterThan(medium + 1);
  expect(medium).toBeGreaterThan(perfect);
});

test('the computer duels without ever being told the secret', async () => {
  const questions = [];
  const coach = remoteCoach((question) => questions.push(JSON.stringify(question)));
  const { session, until } = await seat(duelGame, { opponent: 'perfect' }, duelComputer, coach);
  await session.play('secret 2381');
  while (!session.snapshot().over) {
    unwrap(await session.play('guess 0123'));
    await until(({ turn }) => turn.seat === 0 || turn.to === 'over');
  }
  expect(session.snapshot().view.message).toMatch(/^The computer won/);
  expect(questions.length).toBeGreaterThan(1);
  expect(questions.join()).not.toMatch(/"2381"/);
});

test('the devious opponent yields only to the last secret', async () => {
  const { session, until } = await seat(bullsGame, { devious: true }, deviousComputer);
  let left = codesOf(classic);
  while (!session.snapshot().over) {
    const before = left.length;
    unwrap(await session.play(`guess ${left[0]}`));
    await until(({ waiting }) => !waiting);
    left = fitting(left, session.snapshot().view.clues);
    expect(session.snapshot().over).toBe(before === 1);
  }
  expect(session.snapshot().view.clues.length).toBeGreaterThanOrEqual(6);
});

test('its reply leaves the set that perfect play finds hardest', () => {
  const rules = { length: 3, symbols: 5, repeats: false };
  const codes = codesOf(rules);
  const clues = [{ guess: '123', bulls: 0, cows: 2 }];
  const secrets = fitting(codes, clues);
  const mean = (group) => exhaustiveTotal(group, codes) / group.length;
  for (const guess of codes.filter((_, index) => index % 4 === 1)) {
    const reply = new Coach().deviousReply({ rules, hard: false, clues }, guess);
    const hardest = Math.max(...groupsOf(secrets, guess).map(mean));
    expect(mean(fitting(secrets, [{ guess, ...reply }]))).toBe(hardest);
  }
});
