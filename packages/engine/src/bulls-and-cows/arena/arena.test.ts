import { expect, onTestFinished, test, vi } from 'vitest';
import { codesOf, fitting } from '../../../tests/reference.ts';
import { arena, solve } from '../../public/solver.ts';
import { unwrap } from '../../result.ts';

const rules = { length: 3, symbols: 4, repeats: true };
const OPTIMUM = 206;
const codes = codesOf(rules);
const lowest = ({ clues }) => fitting(codes, clues)[0];
const run = async (bots, options = {}) =>
  unwrap(await arena({ rules, bots, seed: 'a', ...options })).bots;

test('functions and trees rank beside the built-in strategies', async () => {
  const { tree } = unwrap(await solve({ ...rules }));
  const [slow, best, ...builtIn] = await run({ slow: async (q) => ({ guess: lowest(q) }), tree });
  const first = builtIn.find(({ name }) => name === 'first');
  expect(slow).toEqual({ ...first, name: 'slow', builtIn: false });
  expect(slow.rank).toBeGreaterThan(1);
  expect(best).toMatchObject({ name: 'tree', secrets: 64, solved: 64, total: OPTIMUM });
  expect(builtIn[0]).toMatchObject({ name: 'optimal', total: OPTIMUM, rank: best.rank });
});

test('a bot that remembers the secrets that it has met gains nothing', async () => {
  const met = new Set();
  let last = '';
  const remembering = ({ clues }) => {
    if (clues.length === 0) met.add(last);
    const left = fitting(codes, clues);
    return (last = left.find((code) => !met.has(code)) ?? left[0]);
  };
  const [bot] = await run({ remembering });
  expect(bot).toMatchObject({ solved: 64, sampled: true });
  // If it met each secret once, it would take about 165.
  expect(bot.total).toBeGreaterThan(OPTIMUM - 10);
});

test.each([
  ['crashed', /boom/, () => Promise.reject(new Error('boom'))],
  ['timed-out', /0.01 s/, () => new Promise(() => {})],
  ['illegal', /"115" is illegal.*1 to 4/, () => '115'],
  ['illegal', /must be text/, () => 111],
  ['out-of-guesses', /30 guesses/, () => '111'],
])('%s loses only the games that it happens in', async (code, message, fault) => {
  const bot = (question) => (question.clues[0]?.bulls === 2 ? fault() : lowest(question));
  const [{ solved, losses }] = await run({ bot }, { timeout: 0.01 });
  expect(solved).toBe(64 - 9);
  expect(losses).toMatchObject([{ code, games: 9, message: expect.stringMatching(message) }]);
});

test('a bot that always breaks down is retired', async () => {
  const [{ solved, losses }] = await run({ bot: () => Promise.reject(new Error()) });
  expect(solved).toBe(0);
  expect(losses).toMatchObject([{ games: 25 }, { code: 'retired', games: 39 }]);
});

test('a bot that always hangs is retired after three timeouts', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const running = run({ bot: () => new Promise(() => {}) });
  await vi.advanceTimersByTimeAsync(15_000);
  const [{ losses }] = await running;
  expect(losses).toMatchObject([{ code: 'timed-out', games: 3 }, { code: 'retired' }]);
});

test.each([
  [{ bots: [lowest] }, 'The bots must be an object'],
  [{ bots: { odd: 7 } }, 'The bot "odd" is not a strategy'],
  [{ bots: {}, rules: 'words' }, 'does not play words'],
  [{ bots: {}, length: 6, symbols: 10 }, 'up to 100,000'],
  [{ bots: {}, timeout: 0 }, 'from 0.01 to 3,600 seconds'],
])('%o is refused', async (options, cause) => {
  expect((await arena(options)).problem.message).toContain(cause);
});
