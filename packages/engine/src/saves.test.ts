import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bingoGame } from './bingo/game.ts';
import { formatRecord } from './record.ts';
import { Saves } from './saves.ts';
import { memoryStore } from './store.ts';

const FINISHED = JSON.parse(readFileSync(new URL('bingo/fixtures/bingo.v1.json', import.meta.url)));

const saveText = (id, changes = {}) => formatRecord({ ...FINISHED, id, moves: [], ...changes });
const ids = (saves) => saves.map(({ record }) => record.id);

function savesOf(playing) {
  const entries = new Map(
    Object.entries(playing).map(([id, text]) => [`bingo/playing/${id}`, text]),
  );
  const notices = [];
  const openAs = (game) => new Saves(game, memoryStore(entries), (notice) => notices.push(notice));
  const aside = () => [...entries].filter(([key]) => key.startsWith('bingo/aside/'));
  return { saves: openAs(bingoGame), openAs, entries, notices, aside };
}

test('unfinished games are listed newest first', async () => {
  const { saves } = savesOf({
    middle: saveText('middle', { startedAt: '2026-02-01T00:00:00.000Z' }),
    old: saveText('old', { startedAt: '2026-01-01T00:00:00.000Z' }),
    new: saveText('new', { startedAt: '2026-03-01T00:00:00.000Z' }),
  });
  expect(ids(await saves.unfinished())).toEqual(['new', 'middle', 'old']);
});

test('a finished game that a kill left in play is shelved', async () => {
  const { saves, entries } = savesOf({ a: saveText('a', { moves: FINISHED.moves }) });
  expect(await saves.unfinished()).toEqual([]);
  expect([...entries.keys()]).toEqual(['bingo/finished/a']);
});

test.each([
  ['damaged', '', 'It is not valid JSON.'],
  ['damaged', saveText('bad').slice(0, 50), 'It is not valid JSON.'],
  ['damaged', saveText('bad', { seed: 7 }), 'The part "seed" is missing or damaged.'],
  ['newer', saveText('bad', { version: 2 }), 'It was saved by a newer version of Parlour.'],
])('a %s save (%#) is kept aside unchanged and reported once', async (code, text, cause) => {
  const { saves, notices, aside } = savesOf({ bad: text, good: saveText('good') });
  expect(ids(await saves.unfinished())).toEqual(['good']);
  expect(ids(await saves.unfinished())).toEqual(['good']);
  const [[key, kept]] = aside();
  expect(kept).toBe(text);
  expect(notices).toMatchObject([
    {
      code,
      message: `A saved game could not be opened. ${cause} It is kept aside in memory, as ${key}.`,
    },
  ]);
});

test('a newer save comes back under a version that can read it', async () => {
  const { saves, openAs, aside } = savesOf({ a: saveText('a', { version: 2 }) });
  expect(await saves.unfinished()).toEqual([]);
  expect(ids(await openAs({ ...bingoGame, version: 2 }).unfinished())).toEqual(['a']);
  expect(aside()).toEqual([]);
});

test('a save damaged during play is kept aside, and mending it erases no later move', async () => {
  const { saves, entries, notices, aside } = savesOf({ a: saveText('a') });
  const [save] = await saves.unfinished();
  entries.set('bingo/playing/a', 'scribbles');
  const record = { ...save.record, moves: [{ by: 0, text: 'call' }] };
  await saves.write({ ...save, record });
  const [[key, kept]] = aside();
  expect(kept).toBe('scribbles');
  expect(notices).toMatchObject([{ code: 'damaged' }]);

  entries.set(key, saveText('a'));
  expect(await saves.unfinished()).toMatchObject([{ record }]);
});

test('a save deleted during play is written again', async () => {
  const { saves, entries } = savesOf({ a: saveText('a') });
  const [save] = await saves.unfinished();
  entries.clear();
  await saves.write(save);
  expect([...entries]).toEqual([['bingo/playing/a', saveText('a')]]);
});

test('a renamed save takes its own name back', async () => {
  const { saves, entries, notices } = savesOf({ renamed: saveText('a') });
  expect(ids(await saves.unfinished())).toEqual(['a']);
  expect([...entries.keys()]).toEqual(['bingo/playing/a']);
  expect(notices).toEqual([]);
});

test('a copy of a save is kept aside, and the original plays on', async () => {
  const copy = saveText('a', { moves: FINISHED.moves });
  const { saves, entries, notices, aside } = savesOf({ 'a (copy)': copy, a: saveText('a') });
  expect(ids(await saves.unfinished())).toEqual(['a']);
  expect(entries.get('bingo/playing/a')).toBe(saveText('a'));
  expect(aside()).toEqual([[expect.any(String), copy]]);
  expect(notices).toMatchObject([{ code: 'copy' }]);
});
