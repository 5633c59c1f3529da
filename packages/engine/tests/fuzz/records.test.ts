import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bingoGame } from '../../src/bingo/game.ts';
import { auditNight } from '../../src/bingo/night/fairness/audit.ts';
import { exportNight } from '../../src/bingo/night/files/file.ts';
import { nightGame } from '../../src/bingo/night/game.ts';
import { importNight } from '../../src/bingo/night/files/import.ts';
import { dailyGame } from '../../src/bulls-and-cows/daily/game.ts';
import { duelGame } from '../../src/bulls-and-cows/duel/game.ts';
import { matchGame } from '../../src/bulls-and-cows/duel/match.ts';
import { bullsGame } from '../../src/bulls-and-cows/game.ts';
import { readStats } from '../../src/bulls-and-cows/stats/stats.ts';
import { exportHistory, importHistory } from '../../src/bulls-and-cows/stats/transfer.ts';
import { formatRecord, parseRecord } from '../../src/record.ts';
import { formatLink } from '../../src/share.ts';
import { device } from '../playing.ts';
import { damaged, expectSentence, forAll, slips, valueOf } from './tools.ts';

const fixture = (path) => JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url)));
const HISTORY = fixture('fixtures/history.v1.json');
const NIGHT = fixture('fixtures/night-file.v1.json');

/** The text of a file after a part was damaged, or after slips in an editor. */
const spoiled = (json) =>
  fc.oneof(
    damaged(json).map((copy) => JSON.stringify(copy)),
    slips(2).map((slip) => slip(JSON.stringify(json))),
  );

/** Settings may be tidied and filled in, but none that was understood may change its meaning. */
function expectSameRecord(record, said) {
  const { game, seed, startedAt } = said;
  expect(record).toMatchObject({ game, seed, startedAt });
  const spell = ({ moves, version: last }) =>
    moves.map(({ by, text, version = last }) => `${by} ${text} ${version}`).join();
  expect(spell(record)).toBe(spell(said));
  expect(Number.isNaN(Date.parse(startedAt))).toBe(false);
  expect(new Date(startedAt).toISOString().slice(0, 19)).toBe(startedAt.slice(0, 19));
  const plain = (value) =>
    String(value)
      .normalize('NFKC')
      .replace(/^[\s0]+|\s/g, '')
      .toLowerCase();
  for (const [name, value] of Object.entries(record.config)) {
    if (typeof value === 'object' || !plain(said.config[name] ?? '')) continue;
    expect(plain(value)).toBe(plain(said.config[name]));
  }
}

test.each([
  [bullsGame, 'bulls-and-cows'],
  [dailyGame, 'bulls-and-cows/daily'],
  [duelGame, 'bulls-and-cows/duel'],
  [matchGame, 'bulls-and-cows/duel'],
  [bingoGame, 'bingo'],
  [nightGame, 'bingo/night'],
])('a damaged record of $id is refused, or is the game that it says', (game, folder) => {
  forAll(spoiled(fixture(`src/${folder}/fixtures/${game.id}.v1.json`)), 150, (text) => {
    const replayed = valueOf(parseRecord(game, text));
    if (!replayed) return;
    const { record, state } = replayed;
    expectSameRecord(record, JSON.parse(text));
    expect(parseRecord(game, formatRecord(record)).value.state).toEqual(state);
    expect(JSON.parse(JSON.stringify(game.view(state, 0)))).toEqual(game.view(state, 0));
    const link = formatLink({ path: [], options: { seed: record.seed } });
    expect(new URLSearchParams(link.slice(1)).get('seed')).toBe(record.seed);
  });
});

test('a damaged history changes nothing, or is stored as it says, and only once', async () => {
  const property = fc.asyncProperty(spoiled(HISTORY), async (text) => {
    const { store, entries } = device();
    const imported = valueOf(await importHistory(store, text));
    expect(entries.size).toBe(imported?.added ?? 0);
    if (!imported) return;
    const { records } = JSON.parse(text);
    expect(imported.added + imported.known).toBe(records.length);
    if (imported.known === 0)
      [...entries.values()].forEach((held, at) => expectSameRecord(JSON.parse(held), records[at]));
    for (const again of [text, (await exportHistory(store)).text])
      expect((await importHistory(store, again)).value.added).toBe(0);
    expect((await readStats(store, '2026-12-03')).unreadable).toBe(0);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a damaged night's file passes the audit only if the hall was told the truth", async () => {
  const facts = (announced) =>
    announced.map(({ prizes, winners, called, ...rest }) => [
      ...['game', 'format', 'status', 'commitment', 'words', 'drawSeed', 'byHand'].map(
        (name) => rest[name],
      ),
      prizes.map(({ pattern, reward }) => [pattern, reward ?? null]),
      Array.isArray(called) ? called : [],
      (Array.isArray(winners) ? winners : []).map(({ prize, serial, name, wonAt }) =>
        JSON.stringify([prize, serial, name, wonAt]),
      ),
    ]);
  const property = fc.asyncProperty(spoiled(NIGHT), async (text) => {
    const { store, entries } = device();
    const id = valueOf(await importNight(store, text));
    expect(entries.size).toBe(id === undefined ? 0 : 1);
    const record = id && JSON.parse([...entries.values()][0]);
    if (record) expectSameRecord(record, JSON.parse(text).record);
    const audit = valueOf(auditNight(text));
    if (!audit) return void expect(id).toBeUndefined();
    [audit, ...audit.games].flatMap(({ faults }) => faults).forEach(expectSentence);
    if (!audit.sound) return;
    const told = facts(JSON.parse(text).announced);
    expect(told).toEqual(facts(JSON.parse(exportNight(record)).announced));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
