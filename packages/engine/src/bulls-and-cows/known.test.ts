import { expect, test } from 'vitest';
import { device } from '../../tests/playing.ts';
import { unwrap } from '../result.ts';
import { Session } from '../session.ts';
import { sealChallenge } from './challenge.ts';
import { dailyGame } from './daily/game.ts';
import { duelGame } from './duel/game.ts';
import { bullsGame } from './game.ts';
import { noteGlimpse } from './known.ts';
import { RULE_SETS } from './rules.ts';
import { readStats } from './stats/stats.ts';
import { exportHistory, importHistory } from './stats/transfer.ts';

const TODAY = '2026-12-01';

/** The secret of this seed, and of this challenge, is 6842. */
const seed = 'parlour';
const challenge = { config: { challenge: sealChallenge('6842') } };

async function play(platform, game, wish, ...moves) {
  const session = await Session.open(game, platform, { ...wish, fresh: true });
  for (const move of moves) unwrap(await session.play(move));
  return session;
}

const assisted = async ({ store }) =>
  (await readStats(store, TODAY)).recent.map(({ view }) => view.assisted).reverse();

test.each([
  ['its seed was given up', bullsGame, { seed }, 'give up', { seed }],
  [
    'its seed was tried in hard mode',
    bullsGame,
    { seed, config: { hard: true } },
    'guess 1234',
    { seed },
  ],
  [
    'its seed was given up at five digits',
    bullsGame,
    { seed, config: { length: 5 } },
    'give up',
    { seed },
  ],
  ['its seed was given up in a duel', duelGame, { seed }, 'give up', { seed }],
  ['the challenge was won', bullsGame, challenge, 'guess 6842', challenge],
  [
    'the challenge was practised',
    bullsGame,
    { config: { secret: '6842' } },
    'guess 1234',
    challenge,
  ],
])('a win is assisted once %s', async (_, game, before, move, wish) => {
  const platform = device();
  await play(platform, game, before, move);
  await play(platform, bullsGame, wish, 'guess 6842');
  expect((await assisted(platform)).at(-1)).toBe(true);
});

test.each([
  ['its seed was dealt and left', { seed, config: { hard: true } }, 'note 1 certain'],
  ['its seed was played with other digits', { seed, config: { rules: 'pegs' } }, 'give up'],
  ['a challenge had the same digits by chance', challenge, 'give up'],
])('a win stands though %s', async (_, before, move) => {
  const platform = device();
  await play(platform, bullsGame, before, move);
  await play(platform, bullsGame, { seed }, 'guess 6842');
  expect((await assisted(platform)).at(-1)).toBe(false);
});

test('of three tries at a challenge, the first stands', async () => {
  const platform = device();
  for (let tries = 0; tries < 3; tries++) await play(platform, bullsGame, challenge, 'guess 6842');
  expect(await assisted(platform)).toEqual([false, true, true]);
});

test('a look in another window in mid-game assists the round', async () => {
  const platform = device();
  const first = await play(platform, bullsGame, { seed }, 'guess 1234');
  await play(platform, bullsGame, { seed }, 'give up');
  await first.play('guess 6842');
  expect(await assisted(platform)).toEqual([true, true]);
});

test("the daily's secret is known when it is dealt from its seed", async () => {
  const platform = device();
  await play(platform, dailyGame, { config: { date: TODAY } }, 'give up');
  await play(platform, bullsGame, { seed: `daily ${TODAY}` }, 'guess 2781');
  expect(await assisted(platform)).toEqual([false, true]);
});

test('a duel that was won with a known secret is assisted', async () => {
  const platform = device();
  await play(platform, duelGame, { seed }, 'give up');
  await play(platform, duelGame, { seed }, 'secret 1234', 'guess 6842');
  const { duels } = await readStats(platform.store, TODAY);
  expect(duels).toEqual([{ opponent: 'medium', played: 2, won: 1, assisted: 1 }]);
});

test('a glimpse assists later rounds only, here and where the history goes', async () => {
  const [here, there] = [device(), device()];
  await play(here, bullsGame, { seed }, 'guess 6842');
  await noteGlimpse(here, RULE_SETS.classic, seed);
  await noteGlimpse(here, { ...RULE_SETS.classic, secret: '6842' });
  await play(here, bullsGame, challenge, 'guess 6842');
  await noteGlimpse(here, { ...RULE_SETS.classic, secret: '6842' });
  unwrap(await importHistory(there.store, (await exportHistory(here.store)).text));
  expect(await assisted(here)).toEqual([false, true]);
  expect(await assisted(there)).toEqual([false, true]);
});

test('an imported win is assisted if its secret was given up here before', async () => {
  const here = device();
  const there = { ...device(), now: here.now };
  await play(here, bullsGame, { seed }, 'give up');
  await play(there, bullsGame, { seed }, 'guess 6842');
  unwrap(await importHistory(here.store, (await exportHistory(there.store)).text));
  expect(await assisted(here)).toEqual([false, true]);
});
