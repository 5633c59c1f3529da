import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sealChallenge } from '@parlour/engine/internal/bulls-and-cows';
import { afterEach, expect, test, vi } from 'vitest';
import { json, parlour, scratchFolder } from './parlour.ts';

const round = (id: string, secret: string, ...moves: string[]) => ({
  version: 1,
  id,
  game: 'bulls-and-cows',
  config: { length: 4, symbols: 9, repeats: false, challenge: sealChallenge(secret) },
  seed: id,
  startedAt: `2026-12-0${id}T12:00:00.000Z`,
  moves: moves.map((text) => ({ by: 0, text })),
});
const history = (...records: object[]) =>
  JSON.stringify({ format: 'parlour-history', version: 1, records });
const ROUNDS = [
  round('1', '8132', 'guess 1234', 'give up'),
  round('2', '2381', 'guess 1234', 'guess 5678', 'guess 2813', 'guess 2381'),
  round('3', '2318', 'hint', 'guess 2318'),
];

function useNewFolder() {
  const folder = scratchFolder();
  vi.stubEnv('PARLOUR_DATA', folder);
  return folder;
}

afterEach(() => vi.unstubAllEnvs());

test('statistics follow from the stored games', async () => {
  useNewFolder();
  await parlour('bulls stats --import -', history(...ROUNDS));
  const stats = await json('bulls stats --grade');
  expect(stats).toMatchObject({ played: 3, won: 2, assisted: 1, streak: { current: 1 } });
  expect(stats.variants[0].distribution).toEqual([0, 0, 0, 1, 0, 0, 0]);
  expect(stats.variants[0].periods[0].meanLost).toBeCloseTo(0.59, 2);
  expect(stats.recent[0]).toMatchObject({ assisted: true, secret: '2318', guesses: ['2318'] });
  const { stdout } = await parlour('bulls stats');
  expect(stdout).toContain('In 4: 1 win (100.0%), perfect play 21.2%.');
  expect(stdout).toContain('won in 1 guess, assisted.\n  parlour bulls review 2318 2318\n');
});

test('games move between folders without loss or duplicates', async () => {
  const file = join(useNewFolder(), 'history.json');
  await parlour('bulls stats --import -', history(...ROUNDS));
  expect(await json(`bulls stats --export ${file}`)).toEqual({ exported: 3 });
  useNewFolder();
  expect(await json('bulls stats --import -', history(ROUNDS[1]))).toEqual({ added: 1, known: 0 });
  expect(await json(`bulls stats --import ${file}`)).toEqual({ added: 2, known: 1 });
  expect((await parlour('bulls stats --export -')).stdout).toBe(readFileSync(file, 'utf8'));
});

test('a history with one bad game changes nothing', async () => {
  const folder = useNewFolder();
  const { stderr, code } = await parlour(
    'bulls stats --import -',
    history(...ROUNDS, round('4', '2381', 'guess 11')),
  );
  expect(stderr).toMatch(/^Nothing was imported, because of game 4\./);
  expect(code).toBe(2);
  expect(readdirSync(folder)).toEqual([]);
});

test('a data folder that cannot be read is named', async () => {
  const file = join(scratchFolder(), 'a-file');
  writeFileSync(file, '');
  vi.stubEnv('PARLOUR_DATA', file);
  const { stderr, code } = await parlour('bulls stats');
  expect(stderr).toBe(`The games in "${file}" cannot be reached: not a directory.\n`);
  expect(code).toBe(2);
});

test("a script's games are not stored", async () => {
  useNewFolder();
  await parlour('bulls --secret 2381', '2381 n');
  expect((await parlour('bulls stats')).stdout).toMatch(/^No finished games yet/);
});

test('a script with a seed runs alike each time, finished or not', async () => {
  useNewFolder();
  for (const input of ['1234', '1234 6842 n']) {
    const first = await parlour('bulls --seed parlour', input);
    expect(first.stdout).toContain(
      'New game\nMake a guess: \nNumber of bulls: 0, number of cows: 2',
    );
    expect(await parlour('bulls --seed parlour', input)).toEqual(first);
  }
});

test.each([
  ['bulls challenge 2381', '', 1],
  ['bulls --challenge aatkc9eahj', 'resign', 1],
  ['bulls --challenge aatkc9eahj', '', 0],
])('after "%s" with the input %j, %i later wins are assisted', async (args, input, assisted) => {
  useNewFolder();
  await parlour(args, input);
  const later = { ...round('1', '2381', 'guess 2381'), startedAt: '2999-01-01T00:00:00.000Z' };
  await parlour('bulls stats --import -', history(later));
  expect(await json('bulls stats')).toMatchObject({ won: 1, assisted });
});
