import { readFileSync } from 'node:fs';
import { say } from '@parlour/messages';
import { describe, expect, test } from 'vitest';
import { device } from '../../../tests/playing.ts';
import { unwrap } from '../../result.ts';
import { Session } from '../../session.ts';
import { sealChallenge } from '../challenge.ts';
import { Coach } from '../coach/coach.ts';
import { pickSecret } from '../secret.ts';
import { dailyGame } from '../daily/game.ts';
import { duelGame } from '../duel/game.ts';
import { bullsGame } from '../game.ts';
import book from '../solver/book.json' with { type: 'json' };
import perfectPlay from './perfect-play.json' with { type: 'json' };
import { RULE_SETS } from '../rules.ts';
import { gradePeriod } from './skill.ts';
import { readStats } from './stats.ts';
import { exportHistory, importHistory } from './transfer.ts';

const TODAY = '2026-12-02';

async function play(platform, game, settings, ...moves) {
  const config = unwrap(game.parseConfig(settings));
  const session = await Session.open(game, platform, { config, fresh: true });
  for (const move of moves) unwrap(await session.play(move));
}

async function seasoned() {
  const platform = device();
  const round = (secret, ...moves) =>
    play(platform, bullsGame, { challenge: sealChallenge(secret) }, ...moves);
  await round('2381', 'guess 1234', 'guess 2381');
  await round('2318', 'guess 1234', 'guess 1234', 'guess 5678', 'guess 2318');
  await round('8321', 'hint', 'guess 8321');
  await round('8132', 'give up');
  await round('3812', 'guess 1234');
  const challenge = sealChallenge('1123');
  await play(platform, bullsGame, { rules: 'pegs', hard: true, challenge }, 'guess 1123');
  await play(platform, duelGame, { opponent: 'easy' }, 'give up');
  return platform;
}

test('statistics come from finished games, with assisted ones kept apart', async () => {
  const { store, entries } = await seasoned();
  entries.set('bulls-and-cows/finished/torn', '{"vers');
  const stats = await readStats(store, TODAY);
  expect(stats).toMatchObject({
    played: 5,
    won: 4,
    assisted: 1,
    unreadable: 1,
    streak: { current: 1, longest: 2 },
    duels: [{ opponent: 'easy', played: 1, won: 0 }],
    variants: [
      { name: 'classic', played: 4, won: 3, meanGuesses: 3 },
      { name: 'pegs, hard', played: 1 },
    ],
  });
  const [{ distribution, assistedDistribution, perfect, periods }] = stats.variants;
  expect(distribution.slice(0, 5)).toEqual([0, 1, 0, 1, 0]);
  expect(assistedDistribution.slice(0, 2)).toEqual([1, 0]);
  expect(perfect.meanGuesses).toBeCloseTo(14914 / 3024, 12);
  const [early, late] = await Promise.all(
    periods.map((period) => gradePeriod(new Coach(), period).then(unwrap)),
  );
  expect(late).toBeGreaterThan(early + 1);
});

test('kinds of round are told apart by their settings, and not by a secret or a date', async () => {
  const platform = device();
  await play(platform, bullsGame, { secret: '1234' }, 'give up');
  await play(platform, dailyGame, { date: TODAY }, 'give up');
  await play(platform, bullsGame, { guesses: 7 }, 'give up');
  const { variants } = await readStats(platform.store, TODAY);
  expect(variants.map(({ config, played, perfect }) => [config, played, !!perfect])).toEqual([
    [RULE_SETS.classic, 2, true],
    [{ ...RULE_SETS.classic, guesses: 7 }, 1, false],
  ]);
});

test('a round is dated by its last move, however long its page stood open', async () => {
  const { store } = device();
  let day = 20;
  const platform = { store, now: () => `2026-12-${day}T12:00:00.000Z` };
  const glanced = await Session.open(bullsGame, platform, { seed: 'parlour' });
  await glanced.play('guess 1234');
  day = 22;
  await play(platform, bullsGame, {}, 'give up');
  day = 26;
  await glanced.play('guess 6842');
  expect(await readStats(store, '2026-12-26')).toMatchObject({
    streak: { current: 1 },
    variants: [{ periods: [{ from: '2026-12-26T12:00:00.000Z' }] }],
  });
});

test('a daily puzzle that was played on two devices counts once, as the first try', async () => {
  const platform = device();
  const secret = pickSecret(RULE_SETS.classic, `daily ${TODAY}`);
  await play(platform, dailyGame, { date: TODAY }, 'guess 0123', `guess ${secret}`);
  await play(platform, dailyGame, { date: TODAY }, `guess ${secret}`);
  expect(await readStats(platform.store, TODAY)).toMatchObject({
    played: 1,
    variants: [{ meanGuesses: 2 }],
  });
});

test.each(Object.entries(perfectPlay))(
  'perfect play at %s totals what the book says',
  (name, counts) => {
    const total = counts.reduce((sum, count, turn) => sum + count * (turn + 1), 0);
    expect(total).toBe(book[name][''][0]);
  },
);

describe('moving a history', () => {
  test('loses nothing, and doubles nothing', async () => {
    const [from, to] = [await seasoned(), device()];
    const { text } = await exportHistory(from.store);
    expect(say(unwrap(await importHistory(to.store, text)).report)).toBe('Added 6 games.');
    expect(unwrap(await importHistory(to.store, text))).toMatchObject({ added: 0, known: 6 });
    expect(await readStats(to.store, TODAY)).toEqual(await readStats(from.store, TODAY));
  });

  test('keeps both games when two share an id, and spares a damaged one', async () => {
    const { store, entries } = await seasoned();
    const history = JSON.parse((await exportHistory(store)).text);
    history.records[0].moves.shift();
    const damaged = `bulls-and-cows/finished/${history.records[1].id}`;
    entries.set(damaged, 'torn');
    expect(say((await exportHistory(store)).warning)).toBe(
      'Left out as damaged or too new: 1 game.',
    );
    const text = JSON.stringify(history);
    expect(unwrap(await importHistory(store, text)).added).toBe(2);
    expect(unwrap(await importHistory(store, text)).added).toBe(0);
    expect((await readStats(store, TODAY)).played).toBe(6);
    expect(entries.get(damaged)).toBe('torn');
  });

  test.each([
    [(text) => text.slice(0, -10), /not valid JSON/],
    [(text) => text.replace('"glimpses":[', '$&7'), /because of glimpse 1/],
    [(text) => text.replace('"at":"', '$&x'), /game 1\. The part "moves.0.at" must be a time/],
    [() => '[]', /not a Parlour history file/],
    [(text) => text.replace('"version":2', '"version":3'), /newer version/],
    [(text) => text.replace('guess 1123', 'guess 1129'), /because of game 5\. Move 1 is damaged/],
    [(text) => text.replace('guess 1123', 'guess 1124'), /game 5\. It is not finished/],
  ])('a bad file changes nothing (%#)', async (spoil, message) => {
    const { text } = await exportHistory((await seasoned()).store);
    const { store, entries } = device();
    expect((await importHistory(store, spoil(text))).problem.message).toMatch(message);
    expect(entries.size).toBe(0);
  });

  test('a file of version 2 brings its glimpses', async () => {
    const { store } = device();
    const file = new URL('../../../fixtures/history.v2.json', import.meta.url);
    unwrap(await importHistory(store, readFileSync(file, 'utf8')));
    expect(await readStats(store, TODAY)).toMatchObject({ won: 1, assisted: 1 });
  });

  test('a file of version 1 still opens', async () => {
    const { store } = device();
    const file = new URL('../../../fixtures/history.v1.json', import.meta.url);
    expect(unwrap(await importHistory(store, readFileSync(file, 'utf8'))).added).toBe(3);
    expect(await readStats(store, TODAY)).toMatchObject({ played: 2, duels: [{ played: 1 }] });
  });
});
