import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fail } from '@parlour/engine';
import { calls, finishOrder, host, view } from '@parlour/engine/tests/night';
import { device } from '@parlour/engine/tests/playing';
import { say } from '@parlour/messages';
import { Outbox } from '../rooms/outbox.ts';
import { nameOfPress } from '../rooms/presses.ts';
import { Desk } from './desk.ts';
import { nameNext } from './labels.ts';
import { nightOnDevice } from './night-client.ts';
import { mannerOf } from './voice/manner.ts';
import { spokenCall } from './voice/speech.ts';

const SETTINGS = { format: 'speed30', cards: 20 };
const callOf = (ball) => spokenCall('speed30', ball, mannerOf({}))[0].text;
const pass = (seconds) => vi.advanceTimersByTimeAsync(1000 * seconds);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function seat(moves, platform) {
  const session = await host(SETTINGS, moves, platform);
  const said = [];
  const devices = { speak: ([{ text }]) => said.push(text), hush: () => said.push('hush') };
  const desk = new Desk(nightOnDevice(session), devices);
  desk.follow();
  desk.prefer({ seconds: 2 });
  return { session, desk, said, count: () => session.snapshot().view.called.length };
}

test('the timer calls until it is paused, and then no further ball comes', async () => {
  const { desk, count } = await seat();
  desk.resume();
  await pass(7.9);
  desk.pause();
  await pass(60);
  expect(count()).toBe(3);
});

test('a bouncing key starts the timer once and stops it once', async () => {
  const { desk } = await seat();
  const bounce = async () => {
    for (const gap of [0.1, 1]) await Promise.all([desk.toggle(), pass(gap)]);
    return desk.snapshot().running;
  };
  expect([await bounce(), await bounce()]).toEqual([true, false]);
});

test('a bouncing key calls once and undoes once', async () => {
  const { desk, count } = await seat(calls(3));
  const bounce = async (move) => {
    for (const gap of [0, 0.03, 0.15, 1]) await Promise.all([desk.press(move), pass(gap)]);
    return count();
  };
  expect([await bounce('call'), await bounce('undo'), await bounce('undo')]).toEqual([4, 3, 2]);
});

test('a ball pressed for after a waiting undo is not dropped', async () => {
  const { desk, count } = await seat(calls(3));
  await Promise.all(['call', 'undo', 'call', 'undo'].map((move) => desk.press(move)));
  expect(count()).toBe(3);
});

test('moves that wait for one another are each spoken once', async () => {
  const { desk, said, session } = await seat(calls(3));
  await Promise.all([desk.press('undo'), desk.press('call')]);
  await pass(1);
  await desk.press('call');
  const spoken = session.snapshot().view.called.map((ball) => callOf(ball));
  expect(said).toEqual(['hush', ...spoken.slice(2)]);

  const drum = await seat(['call 1', 'call 2']);
  await Promise.all(['correct 1 to 11', 'correct 2 to 12'].map((move) => drum.desk.play(move)));
  await vi.dynamicImportSettled();
  expect(drum.said).toEqual([expect.stringContaining('11'), expect.stringContaining('12')]);
});

test("a press that meets the timer's ball is not a second call", async () => {
  const { desk, count } = await seat();
  desk.resume();
  await pass(2.1);
  await desk.press('call');
  expect(count()).toBe(1);
});

test('one key stops the timer without calling, even if it bounces, and then calls', async () => {
  const { desk, count } = await seat();
  desk.resume();
  await pass(3);
  await Promise.all([desk.click('space'), desk.click('space'), pass(60)]);
  expect(count()).toBe(1);
  await desk.click('space');
  expect(count()).toBe(2);
});

test.each(['claim', 'show'])('%s pauses the timer, which can be resumed', async (verb) => {
  const [{ serial, wonAt }] = finishOrder(SETTINGS, 20);
  const { session, desk, count } = await seat(calls(wonAt));
  desk.resume();
  await session.play(`${verb} ${serial}`);
  await pass(10);
  expect(count()).toBe(wonAt);
  desk.resume();
  await pass(4);
  expect(count()).toBe(wonAt + 2);
});

test('the last ball stops the timer without a complaint', async () => {
  const { desk, count } = await seat(calls(28));
  desk.resume();
  await pass(60);
  expect([count(), desk.snapshot()]).toMatchObject([30, { running: false, problem: undefined }]);
});

test('a failed save stops the timer', async () => {
  const platform = device();
  const { session, desk, count } = await seat([], platform);
  platform.store.swap = () => Promise.reject(new Error('the disk is full'));
  desk.resume();
  await pass(60);
  expect([count(), session.snapshot().notices[0].message]).toEqual([
    1,
    expect.stringContaining('the disk is full'),
  ]);
});

test('a second host stops rather than forking the night', async () => {
  const platform = device();
  const [one, two] = [await seat([], platform), await seat([], platform)];
  await one.desk.press('call 7');
  two.desk.resume();
  await pass(60);
  expect(two.session.snapshot().view.called).toEqual([7]);
  expect(two.desk.snapshot()).toMatchObject({
    running: false,
    problem: { message: expect.stringMatching(/another window/) },
  });
  await one.desk.press('call 8');
  await two.session.refresh();
  expect(two.session.viewFor('audience').called).toEqual([7, 8]);
});

test('a desk says its own balls, and not those of another window', async () => {
  const platform = device();
  const [one, two] = [await seat(['call 1'], platform), await seat([], platform)];
  await one.desk.play('call 7');
  await two.desk.press('call');
  await one.desk.press('undo');
  expect([one.said, two.said]).toEqual([[callOf(7), 'hush'], []]);
});

test('a claim is judged on the balls of another window, and follows the night', async () => {
  const [{ serial, wonAt }] = finishOrder(SETTINGS, 20);
  const platform = device();
  const [busy, idle] = [await seat(['call'], platform), await seat([], platform)];
  for (const move of calls(wonAt - 1)) await busy.desk.play(move);
  expect((await idle.desk.claims.check(serial)).won).toBe(true);
  await idle.desk.play('undo');
  expect(idle.desk.snapshot().claim.verdict.won).toBe(false);
  await idle.desk.play('call');
  await idle.desk.claims.award('Mari');
  expect(idle.desk.snapshot()).toMatchObject({
    claim: undefined,
    view: { winners: [{ serial, name: 'Mari' }] },
  });
});

test('the way on is named by what it does', () => {
  const games = ['uk90: line, full house', 'speed30'];
  const moves = ['call', 'next', 'next', 'next', 'call', 'next', 'again'];
  const labels = moves.map((_, index) => nameNext(view({ games }, ...moves.slice(0, index + 1))));
  expect(labels).toEqual([
    'Next prize: Full house',
    'End game 1',
    'Start game 2',
    'End game 2',
    'End game 2',
    undefined,
    'End game 3',
  ]);
});

test('a verdict that comes after its claim was closed or retyped is dropped', async () => {
  const { desk } = await seat(calls(30));
  await Promise.all([desk.claims.check(1), desk.claims.close()]);
  expect(desk.snapshot().claim).toBeUndefined();
  await Promise.all([desk.claims.check(1), desk.claims.open()]);
  expect(desk.snapshot().claim).toEqual({});
});

test('nine presses of Undo 0.3 s apart take back nine balls, and a held key only one', async () => {
  const { desk, count } = await seat(calls(12));
  const press = async (times, gap) => {
    for (let at = 0; at < times; at++) await Promise.all([desk.press('undo'), pass(gap)]);
    return count();
  };
  expect([await press(9, 0.3), await press(60, 0.03)]).toEqual([3, 2]);
});

test.each(['manual', 'timer', 'drum'])(
  "in %s mode, Space asks before it draws a ball into a drum's game",
  async (mode) => {
    const { desk, count } = await seat(['call 7']);
    desk.prefer({ mode });
    for (const button of ['space', 'space', 'forward'])
      await Promise.all([desk.click(button), pass(9)]);
    expect([count(), desk.snapshot().isAskingToDraw]).toEqual([1, true]);
    await Promise.all([desk.drawAnyway(), desk.drawAnyway()]);
    await desk.click('forward');
    expect([count(), desk.snapshot().isAskingToDraw]).toEqual([3, false]);
  },
);

test('the question goes with the next ball from the drum', async () => {
  const { desk } = await seat(['call 7']);
  await desk.click('space');
  await desk.play('call 8');
  expect(desk.snapshot().isAskingToDraw).toBe(false);
});

test('each correction is said once, and no ball is called again', async () => {
  const { desk, said } = await seat(['call 13', 'call 7']);
  for (const move of ['correct 13 to 21', 'insert 4 before 7', 'strike 7', 'strike 7', 'next']) {
    await desk.play(move);
    await vi.dynamicImportSettled();
  }
  expect(said).toEqual([
    'Correction. Take off 13. 1, 3. Mark 21. 2, 1.',
    'Correction. Mark 4.',
    'hush',
    'Correction. Take off 7.',
  ]);
});

test('a second serial is checked, and never taken for the name of the first', async () => {
  const { desk } = await seat(calls(30));
  await desk.claims.check(1);
  await desk.claims.award('2');
  expect(desk.snapshot()).toMatchObject({
    view: { winners: [] },
    claim: { verdict: { serial: 2 } },
  });
  expect(say(desk.snapshot().claim.reminder)).toBe('Card 1 has won, and is not yet awarded.');
  await desk.claims.award('Table 4');
  expect(desk.snapshot().view.winners).toMatchObject([{ serial: 2, name: 'Table 4' }]);
});

test('a refusal goes once the night moves on, in whichever window', async () => {
  const { session, desk } = await seat(['call', 'award Mari']);
  await desk.press('undo');
  expect(say(desk.snapshot().problem)).toMatch(/withdraw that win first/);
  await session.play('withdraw 1');
  expect(desk.snapshot().problem).toBeUndefined();
});

test('a lost press stops the timer, and is left to the notice that names it', async () => {
  const outbox = new Outbox(async () => fail('unreachable', 'No answer.'), nameOfPress);
  const room = { ...nightOnDevice(await host(SETTINGS)), play: (move) => outbox.play(move) };
  const desk = new Desk(room, { speak() {}, hush() {} });
  desk.resume();
  await pass(9);
  expect(desk.snapshot()).toMatchObject({ running: false, problem: undefined });
  expect(outbox.snapshot().lost).toMatchObject([{ move: 'call' }]);
});

test('a refusal is left to a notice that holds it, but not to one that only reads alike', async () => {
  const night = nightOnDevice(await host(SETTINGS));
  const outbox = new Outbox((move) => night.play(move), nameOfPress);
  const desk = new Desk(night, { speak() {}, hush() {} });
  const [named, alike] = await Promise.all([outbox.play('undo'), outbox.play('award')]);
  expect(outbox.snapshot().lost).toMatchObject([{ move: 'undo' }]);
  expect(alike.problem.message).toBe(named.problem.message);
  expect([named, alike].map(({ problem }) => desk.isAnnounced(problem))).toEqual([true, false]);
});

test('two desks add to the stored voice, and one that cannot store it says so', async () => {
  let text = null;
  const manners = { load: () => text, save: (saved) => void (text = saved) };
  const night = nightOnDevice(await host(SETTINGS, []));
  const open = (more) => new Desk(night, { speak() {}, hush() {}, manners, ...more });
  const [one, two] = [open(), open({ askedManner: (manner) => ({ ...manner, digits: false }) })];
  one.changeManner((manner) => ({ ...manner, own: { en: { 22: 'Two swans' } } }));
  two.prefer({ seconds: 5 });
  two.changeManner((manner) => ({ ...manner, twice: true }));
  const kept = { own: { en: { 22: 'Two swans' } }, twice: true, digits: true };
  expect(open().snapshot().manner).toMatchObject(kept);

  manners.save = () => {
    throw new Error('The disk is full.');
  };
  one.changeManner((manner) => ({ ...manner, speed: 2 }));
  expect(one.snapshot()).toMatchObject({ manner: { speed: 2 }, isMannerUnsaved: true });
  expect(open().snapshot().manner).toMatchObject({ ...kept, speed: 1 });
});
