import { memoryStore, Session, unwrap } from '@parlour/engine';
import { hasCell, parseRaceConfig, raceGame, readRaceScore } from '@parlour/engine/internal/bingo';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RaceClock } from './clock.ts';
import { shapeToShow } from './shape.ts';
import { typedMove } from './typed.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function open(settings = {}, store = memoryStore()) {
  const wish = { config: unwrap(parseRaceConfig(settings)), seed: 'a' };
  const session = await Session.open(raceGame, { store, now: () => '2026-12-01T19:30:00Z' }, wish);
  const clock = new RaceClock(session);
  clock.attach();
  const after = async (seconds: number) => {
    await vi.advanceTimersByTimeAsync(1000 * seconds);
    return `${clock.snapshot().phase} ${session.snapshot().view.calls}`;
  };
  return { session, clock, store, after };
}

test('balls come at the pace, whatever is marked, until a pause or a rival’s call', async () => {
  const { clock, after } = await open();
  expect(await after(60)).toBe('ready 0');
  await clock.go();
  expect(await after(3.9)).toBe('running 1');
  await clock.play('mark 67');
  expect(await after(0.1)).toBe('running 2');
  await clock.hurry();
  expect(await after(1)).toBe('running 2');
  await clock.hurry();
  clock.pause();
  expect(await after(60)).toBe('paused 3');
  await clock.play('mark 63');
  expect(await after(28 * 4)).toBe('shout 30');
  expect((await clock.play('bingo')).ok).toBe(false);
  expect([await after(1), await after(1)]).toEqual(['shout 30', 'over 30']);
});

test('a manual race waits', async () => {
  const { clock, after } = await open({ pace: 'manual' });
  await clock.go();
  await clock.hurry();
  expect(await after(60)).toBe('running 2');
});

test('a card that is one away shows what it lacks, and finished races make a score', async () => {
  const store = memoryStore();
  const calls = Array(30).fill('next');
  const line = [63, 66, 62, 71].map((ball) => `mark ${ball}`);
  const [win, loss] = [
    [...calls, ...line, 'mark 67', 'bingo'],
    [...calls, 'next', 'next'],
  ];
  for (const [day, moves] of [win, loss, win, win, line].entries()) {
    const platform = { store, now: () => `2026-12-0${day + 1}T19:30:00Z` };
    const session = await Session.open(raceGame, platform, { seed: 'a' });
    if (moves === line) await session.play('next');
    for (const move of moves) await session.play(move);
    if (moves !== line) continue;
    const { view } = session.snapshot();
    const outlined = view.hand.flatMap(({ rows }, card) =>
      rows.flat().filter((_, cell) => hasCell(shapeToShow(view, card), cell)),
    );
    expect(outlined.map(({ number }) => number)).toEqual([67]);
  }
  expect(await readRaceScore(store)).toEqual({ races: 4, won: 3, streak: 2 });
});

test('a second window opens paused, and only one keeps time', async () => {
  const first = await open();
  await first.clock.go();
  const second = await open({}, first.store);
  expect(await second.after(0)).toBe('paused 1');
  await second.clock.go();
  await second.after(8);
  expect([await first.after(0), await second.after(0)]).toEqual(['running 3', 'paused 1']);
});

test('typing finds a number or enough of a face', async () => {
  const faces = ['Café', 'cat', 'catfish', 'Big dog', 'big top', '56', '-3', 'Õun', 'ox'];
  const [numbers, words] = [await open(), await open({ deck: { items: faces } })];
  const read = ({ session }: typeof words, ...texts: string[]) =>
    texts.map((text) => {
      const move = typedMove(session.snapshot().view, text);
      return move.ok ? move.value : move.problem.code;
    });
  expect(read(numbers, '8', 'B 08', '-8', '76').join()).toBe('mark 8,mark 8,unmark 8,not-on-card');
  expect(read(words, 'cafe', 'CAT', 'dog', 'oun', '-3', '-ox', 'big', '5').join()).toBe(
    'mark 1,mark 2,mark 4,mark 8,mark 7,unmark 9,ambiguous,not-on-card',
  );
});
