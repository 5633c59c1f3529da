import { expect, test } from 'vitest';
import DRAFT from '../../fixtures/draft.v1.json' with { type: 'json' };
import { Drafts } from './drafts.ts';

function device(texts = new Map(), room = Infinity) {
  return new Drafts({
    load: (name) => texts.get(name),
    save(name, text) {
      if (text?.length > room) throw new Error('full');
      if (text === undefined) texts.delete(name);
      else texts.set(name, text);
    },
  });
}

test('a draft outlasts a restart, until it is discarded', () => {
  const texts = new Map();
  device(texts).set('plan', { title: 'Harvest supper' });
  expect(device(texts).get('plan')).toEqual({ title: 'Harvest supper' });
  device(texts).set('plan', undefined);
  expect(texts.size).toBe(0);
});

test('version 1 opens, and a damaged or newer draft is passed over and left alone', () => {
  const stored = { old: JSON.stringify(DRAFT), cut: '{"vers', newer: '{"version":2,"value":1}' };
  const texts = new Map(Object.entries(stored));
  const drafts = device(texts);
  expect(Object.keys(stored).map((name) => drafts.get(name))).toEqual([
    { text: '45' },
    undefined,
    undefined,
  ]);
  expect(Object.fromEntries(texts)).toEqual(stored);
});

test('a draft that does not fit stays on screen, and the one before it does not come back', () => {
  const texts = new Map();
  const drafts = device(texts, 40);
  drafts.set('tickets', 'short');
  drafts.set('tickets', 'long'.repeat(20));
  expect([drafts.get('tickets'), device(texts).get('tickets')]).toEqual([
    'long'.repeat(20),
    undefined,
  ]);
});

test("another window's change is taken in, and told", () => {
  const texts = new Map();
  const [here, seen] = [device(texts), []];
  here.set('title', 'Quiz');
  here.subscribe(() => seen.push(here.get('title')));
  device(texts).set('title', 'Quiz night');
  here.reload('title');
  expect(seen).toEqual(['Quiz night']);
});

test('a link with a pass stays on the screen, and is never stored', () => {
  const texts = new Map();
  const drafts = device(texts);
  const pasted = { code: 'http://localhost/room/ABCD#pass=door.0123456789abcdef' };
  drafts.set('room/code', { code: 'AB' });
  drafts.set('room/code', pasted);
  drafts.reload('room/code');
  expect([drafts.get('room/code'), texts.size]).toEqual([pasted, 0]);
});
