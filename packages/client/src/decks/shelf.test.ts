import { readFileSync } from 'node:fs';
import { memoryStore } from '@parlour/engine';
import { expect, test } from 'vitest';
import { DeckShelf } from './shelf.ts';

const V1 = readFileSync(new URL('../../fixtures/deck.v1.json', import.meta.url), 'utf8');
const deckOf = (...faces: string[]) => ({ title: 'Pets', items: faces.map((face) => ({ face })) });

function shelfOf(entries = new Map<string, string>(), store = memoryStore(entries)) {
  let minute = 10;
  return new DeckShelf({ store, now: () => `2027-01-01T10:${minute++}:00.000Z` });
}

test('version 1 opens beside entries that do not, which are named and left as they are', async () => {
  const stored = [
    ['bingo-decks/saved/old', V1],
    ['bingo-decks/saved/cut', V1.slice(0, 90)],
    ['bingo-decks/saved/new', V1.replace('"version":1', '"version":2')],
  ] as const;
  const entries = new Map(stored);
  const { decks, problems } = await shelfOf(entries).list();
  expect(decks).toMatchObject([{ id: 'old', deck: { title: 'A bit of everything' } }]);
  expect(decks[0].deck.items[1]).toEqual({ face: '56', questions: ['7 × 8', '8 × 7'] });
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/"cut" could not be opened.*not valid JSON.*saved\/cut/),
    expect.stringMatching(/"A bit of everything" could not be opened.*newer version/),
  ]);
  expect([...entries]).toEqual(stored);
});

test('a deck is saved once, and never if it would not open again', async () => {
  const shelf = shelfOf();
  const first = await shelf.add(deckOf('cat'));
  expect(await shelf.add(deckOf('cat'))).toEqual(first);
  expect((await shelf.add(deckOf('cat', 'Cat'))).ok).toBe(false);
  await shelf.add(deckOf('dog'));
  expect((await shelf.list()).decks.map(({ deck }) => deck)).toEqual([
    deckOf('dog'),
    deckOf('cat'),
  ]);
});

test("no window's edit or deletion loses another's edit", async () => {
  const shelf = shelfOf();
  const { value: seen } = await shelf.add(deckOf('cat'));
  const { value: theirs } = await shelf.replace(seen, deckOf('cat', 'dog'));
  expect((await shelf.remove(seen)).problem.code).toBe('changed');
  const { value: ours } = await shelf.replace(seen, deckOf('cat', 'owl'));
  expect(ours.notice.code).toBe('kept-apart');
  expect((await shelf.list()).decks).toEqual([ours.saved, theirs.saved]);

  await shelf.remove(theirs.saved);
  expect(await shelf.find(seen.id)).toBeUndefined();
  await shelf.replace(theirs.saved, deckOf('fox'));
  expect((await shelf.find(seen.id)).deck).toEqual(deckOf('fox'));
});

test('a version that cards came from outlasts edits, and goes with its deck', async () => {
  const entries = new Map();
  const shelf = shelfOf(entries);
  const { value: pets } = await shelf.add(deckOf('cat'));
  const { value: version } = await shelf.keepVersion(pets.id, pets.deck);
  expect((await shelf.earlier()).decks).toEqual([]);
  const { value: edit } = await shelf.replace(pets, deckOf('dog'));
  expect((await shelf.earlier()).decks).toEqual([version]);
  expect((await shelf.find(version.id)).deck).toEqual(deckOf('cat'));
  expect((await shelf.remove(edit.saved)).value).toEqual([deckOf('dog'), deckOf('cat')]);
  expect(entries.size).toBe(0);
});

test('a store that fails is told of', async () => {
  const full = () => Promise.reject(new Error('disk full'));
  const shelf = shelfOf(undefined, { ...memoryStore(), list: full, swap: full });
  expect((await shelf.list()).problems[0].message).toMatch(/could not be read \(disk full\)/);
  expect((await shelf.add(deckOf('cat'))).problem.message).toMatch(/disk full/);
});
