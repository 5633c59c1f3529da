import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../tests/parlour.ts';
import { fileStore } from './file-store.ts';

test('entries are written, listed and moved', async () => {
  const store = fileStore(join(scratchFolder(), 'not yet made'));
  expect(await store.list('playing')).toEqual([]);
  expect(await store.swap('playing/a', undefined, 'one')).toBe(true);
  expect(await store.swap('playing/a', undefined, 'two')).toBe(false);
  expect(await store.list('playing')).toEqual([{ key: 'playing/a', text: 'one' }]);
  await store.move('playing/a', 'finished/a');
  await store.move('playing/a', 'finished/a');
  expect(await store.load('playing/a')).toBeUndefined();
  expect(await store.load('finished/a')).toBe('one');
});

test('of many racing writers exactly one wins, and nothing is left lying about', async () => {
  const root = scratchFolder();
  const [key, texts] = ['game/playing/a', [...'12345678']];
  await fileStore(root).swap(key, undefined, 'start');
  const wins = await Promise.all(texts.map((text) => fileStore(root).swap(key, 'start', text)));
  expect(texts.filter((_, index) => wins[index])).toEqual([await fileStore(root).load(key)]);
  expect(readdirSync(join(root, 'game/playing'))).toEqual(['a.json']);
  expect(readdirSync(join(root, 'game/drafts'))).toEqual([]);
});

test('saves and their folders are for their owner alone', async () => {
  const root = join(scratchFolder(), 'data');
  await fileStore(root).swap('rooms/a', undefined, 'token');
  const modes = ['.', 'rooms', 'rooms/a.json'].map(
    (name) => statSync(join(root, name)).mode & 0o777,
  );
  expect(modes).toEqual([0o700, 0o700, 0o600]);
});

test('an entry that cannot be read hides none of the others', async () => {
  const store = fileStore(scratchFolder());
  await store.swap('playing/b', undefined, 'two');
  mkdirSync(store.locate('playing/a'));
  expect(await store.list('playing')).toEqual([
    { key: 'playing/a', text: '' },
    { key: 'playing/b', text: 'two' },
  ]);
});

test('a save that an editor gave a byte order mark is read, and can be written over', async () => {
  const store = fileStore(scratchFolder());
  writeFileSync(store.locate('a'), '\uFEFFone');
  expect(await store.load('a')).toBe('one');
  expect(await store.swap('a', 'one', 'two')).toBe(true);
});

test('an entry is removed only while it holds what was read', async () => {
  const root = scratchFolder();
  const store = fileStore(root);
  await store.swap('playing/a', undefined, 'begun');
  await store.remove('playing/a', 'unbegun');
  expect(await store.load('playing/a')).toBe('begun');
  await store.remove('playing/a', 'begun');
  expect(readdirSync(join(root, 'playing'))).toEqual(['drafts']);
});

test("a store hears of another's changes, and not of its own", async () => {
  const root = scratchFolder();
  const [store, heard] = [fileStore(root), new Set()];
  const stop = store.watch((key) => heard.add(key));
  await store.swap('game/playing/own', undefined, 'one');
  await fileStore(root).swap('game/playing/other', undefined, 'two');
  await expect.poll(() => [...heard]).toEqual(['game/playing/other']);
  stop();
});
