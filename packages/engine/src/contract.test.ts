import { expect, test } from 'vitest';
import { testContract } from './contract.ts';
import { fail, ok } from './result.ts';

/** Counts to three, and hides its seed. */
const COUNT = {
  id: 'count',
  version: 1,
  parseConfig: () => ok({}),
  start: (_, seed) => ({ count: 0, seed }),
  parseMove: (text) => (text === 'add' ? ok(1) : fail('unknown-move', 'The only move is add.')),
  apply: (state) =>
    state.count < 3 ? ok({ ...state, count: state.count + 1 }) : fail('over', 'The game is over.'),
  view: ({ count }) => ({ count }),
  isOver: ({ count }) => count >= 3,
};
const RECORD = {
  version: 1,
  id: 'a',
  game: 'count',
  config: {},
  seed: 'parlour',
  startedAt: '2026-12-01T19:30:00Z',
  moves: [{ by: 0, text: 'add' }],
};
const twins = (state) => [{ ...state, seed: `${state.seed}!` }];

function failures(change, more = {}) {
  const failed = [];
  const run = (name, check) => {
    try {
      check();
    } catch {
      failed.push(name.replace('count: ', ''));
    }
  };
  const contract = { configs: [{}], moves: ['add'], records: [RECORD], recordedView: { count: 1 } };
  testContract(run, { ...contract, game: { ...COUNT, ...change }, ...more });
  return failed;
}

test('a sound game passes, with or without anything hidden', () => {
  expect([failures({}), failures({}, { twins })]).toEqual([[], []]);
});

let starts = 0;
test.each([
  ['replay is deterministic', { start: () => ({ count: 0, seed: starts++ }) }],
  ['records and views survive JSON', { view: ({ count }) => ({ count, seen: new Set([1]) }) }],
  ['nothing mutates a config or a state', { apply: (state) => (state.count++, ok(state)) }],
  ['a finished game allows no move', { isOver: () => true }],
  ['a finished game allows no move', { isOver: () => false }],
  ['views leak nothing', { view: (state) => state }, { twins }],
  ['views leak nothing', {}, { twins: () => [] }],
  ['any config gets a value or a sentence', { parseConfig: ({ size }) => ok({ size }) }],
  ['any move gets a value or a sentence', { parseMove: () => fail('bad', 'no') }],
  ['a record of version 1 still replays', { view: ({ count }) => ({ count: count + 1 }) }],
  ['a record of version 2 still replays', { version: 2 }],
])('the suite can fail "%s"', (name, change, more = {}) => {
  expect(failures(change, more)).toContain(name);
});
