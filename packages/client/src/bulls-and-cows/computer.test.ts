import { Session, unwrap } from '@parlour/engine';
import { bullsGame, duelGame, listCandidates } from '@parlour/engine/bulls-and-cows';
import { device, remoteCoach } from '@parlour/engine/tests/playing';
import { expect, test, vi } from 'vitest';
import { deviousComputer, duelComputer, runComputer } from './computer.ts';

async function seat(game, settings, computer, coach = remoteCoach()) {
  const session = await Session.open(game, device(), {
    config: unwrap(game.parseConfig(settings)),
  });
  runComputer(session, computer, () => coach, expect.unreachable);
  const until = (check) =>
    vi.waitUntil(() => check(session.snapshot().view), { timeout: 30_000, interval: 1 });
  return { session, until };
}

test('the computer duels without ever being told the secret', async () => {
  const questions = [];
  const coach = remoteCoach((question) => questions.push(JSON.stringify(question)));
  const { session, until } = await seat(duelGame, { opponent: 'champion' }, duelComputer, coach);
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
  let left = listCandidates('classic');
  while (!session.snapshot().over) {
    const before = left.length;
    unwrap(await session.play(`guess ${left[0]}`));
    await until(({ waiting }) => !waiting);
    left = listCandidates('classic', session.snapshot().view.clues);
    expect(session.snapshot().over).toBe(before === 1);
  }
  expect(session.snapshot().view.clues.length).toBeGreaterThanOrEqual(6);
});

test("a slow window does not answer a later guess with an earlier one's reply", async () => {
  const platform = device();
  const quick = await Session.open(bullsGame, platform, { config: { devious: true } });
  await quick.play('guess 1234');
  const slow = await Session.open(bullsGame, platform);
  const answers = [];
  const computer = () => new Promise((answer) => answers.push(answer));
  runComputer(slow, computer, remoteCoach, expect.unreachable);
  await quick.play('reply 0/2', 1);
  await quick.play('guess 5678');
  // It hears of both moves just as its own answer is ready.
  void slow.refresh();
  answers[0]('reply 0/2');
  await vi.waitUntil(() => answers.length > 1);
  await slow.refresh();
  expect(slow.snapshot().view).toMatchObject({ waiting: '5678', clues: [{ guess: '1234' }] });
});
