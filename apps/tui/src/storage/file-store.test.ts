import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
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
  await fileStore(root).swap('a', undefined, 'start');
  const texts = [...'12345678'];
  const wins = await Promise.all(texts.map((text) => fileStore(root).swap('a', 'start', text)));
  expect(texts.filter((_, index) => wins[index])).toEqual([await fileStore(root).load('a')]);
  expect(readdirSync(root)).toEqual(['a.json']);
});

test('the lock and the half-written draft of a killed process do no harm', async () => {
  const store = fileStore(scratchFolder());
  await store.swap('playing/a', undefined, 'one');
  const file = store.locate('playing/a');
  writeFileSync(`${file}.draft`, 'tw');
  mkdirSync(`${file}.lock`);
  utimesSync(`${file}.lock`, 0, 0);
  expect(await store.list('playing')).toEqual([{ key: 'playing/a', text: 'one' }]);
  expect(await store.swap('playing/a', 'one', 'two')).toBe(true);
  expect(await store.load('playing/a')).toBe('two');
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
