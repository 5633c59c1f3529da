import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { calls, finishOrder, host } from '@parlour/engine/tests/night';
import { device } from '@parlour/engine/tests/playing';
import { Caller } from './caller.ts';

const SETTINGS = { format: 'speed30', cards: 20 };
const clock = {
  now: () => Date.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
};
const pass = (seconds) => vi.advanceTimersByTimeAsync(1000 * seconds);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function seat(moves, platform) {
  const session = await host(SETTINGS, moves, platform);
  const caller = new Caller(session, clock);
  caller.watch();
  caller.setSeconds(2);
  return { session, caller, count: () => session.snapshot().view.called.length };
}

test('the timer calls until it is paused, and then no further ball comes', async () => {
  const { caller, count } = await seat();
  caller.resume();
  await pass(7.9);
  caller.pause();
  await pass(60);
  expect(count()).toBe(3);
});

test('a bouncing key starts the timer once and stops it once', async () => {
  const { caller } = await seat();
  const bounce = async () => {
    for (const gap of [0.1, 1]) await Promise.all([caller.toggle(), pass(gap)]);
    return caller.snapshot().running;
  };
  expect([await bounce(), await bounce()]).toEqual([true, false]);
});

test('a bouncing key calls once and undoes once', async () => {
  const { caller, count } = await seat(calls(3));
  const bounce = async (move) => {
    for (const gap of [0, 0.03, 0.3, 1]) await Promise.all([caller.press(move), pass(gap)]);
    return count();
  };
  expect([await bounce('call'), await bounce('undo'), await bounce('undo')]).toEqual([4, 3, 2]);
});

test("a press that meets the timer's ball is not a second call", async () => {
  const { caller, count } = await seat();
  caller.resume();
  await pass(2.1);
  await caller.press('call');
  expect(count()).toBe(1);
});

test('one key stops the timer without calling, even if it bounces, and then calls', async () => {
  const { caller, count } = await seat();
  caller.resume();
  await pass(3);
  await Promise.all([caller.pauseOrCall(), caller.pauseOrCall(), pass(60)]);
  expect(count()).toBe(1);
  await caller.pauseOrCall();
  expect(count()).toBe(2);
});

test.each(['claim', 'show'])('%s pauses the timer, which can be resumed', async (verb) => {
  const [{ serial, wonAt }] = finishOrder(SETTINGS, 20);
  const { session, caller, count } = await seat(calls(wonAt));
  caller.resume();
  await session.play(`${verb} ${serial}`);
  await pass(10);
  expect(count()).toBe(wonAt);
  caller.resume();
  await pass(4);
  expect(count()).toBe(wonAt + 2);
});

test('the last ball stops the timer without a complaint', async () => {
  const { caller, count } = await seat(calls(28));
  caller.resume();
  await pass(60);
  expect([count(), caller.snapshot()]).toEqual([30, { running: false, seconds: 2 }]);
});

test('a failed save stops the timer', async () => {
  const platform = device();
  const { session, caller, count } = await seat([], platform);
  platform.store.swap = () => Promise.reject(new Error('the disk is full'));
  caller.resume();
  await pass(60);
  expect([count(), session.snapshot().notices[0].message]).toEqual([
    1,
    expect.stringContaining('the disk is full'),
  ]);
});

test('a second host stops rather than forking the night', async () => {
  const platform = device();
  const [one, two] = [await seat([], platform), await seat([], platform)];
  await one.caller.press('call 7');
  two.caller.resume();
  await pass(60);
  expect(two.session.snapshot().view.called).toEqual([7]);
  expect(two.caller.snapshot()).toMatchObject({
    running: false,
    problem: expect.stringMatching(/another window/),
  });
  await one.caller.press('call 8');
  await two.session.refresh();
  expect(two.session.viewFor('audience').called).toEqual([7, 8]);
});
