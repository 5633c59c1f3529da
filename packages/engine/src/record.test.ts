import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bullsGame } from './bulls-and-cows/game.ts';
import { formatRecord, parseRecord, replay } from './record.ts';
import { unwrap } from './result.ts';

const TEXT = readFileSync(
  new URL('bulls-and-cows/fixtures/bulls-and-cows.v1.json', import.meta.url),
  'utf8',
);
const RECORD = JSON.parse(TEXT);

test('a record is written back as it was read', () => {
  expect(formatRecord(unwrap(parseRecord(bullsGame, TEXT)).record)).toBe(TEXT);
});

test.each([
  [{ seed: undefined }, 'The part "seed" is missing or damaged.'],
  [{ seed: '\ud83c' }, 'The part "seed" is missing or damaged.'],
  [
    { startedAt: '2026-02-31T19:30:00Z' },
    'The part "startedAt" must be a time in UTC that ends in Z, such as 2026-12-01T19:30:00Z.',
  ],
  [{ version: 0 }, 'The part "version" is missing or damaged.'],
  [{ id: '../elsewhere' }, 'The part "id" is missing or damaged.'],
  [
    { startedAt: '2026-12-01T19:30:00+02:00' },
    'The part "startedAt" must be a time in UTC that ends in Z, such as 2026-12-01T19:30:00Z.',
  ],
  [{ config: [] }, 'The part "config" is missing or damaged.'],
  [{ moves: {} }, 'The part "moves" is missing or damaged.'],
  [{ moves: [null] }, 'The part "moves.0.by" is missing or damaged.'],
  [{ moves: [{ by: -1, text: 'hint' }] }, 'The part "moves.0.by" is missing or damaged.'],
  [{ moves: [{ by: 0.5, text: 'hint' }] }, 'The part "moves.0.by" is missing or damaged.'],
  [{ config: null }, 'The part "config" is missing or damaged.'],
  [{ config: 'pegs' }, 'The part "config" is missing or damaged.'],
  [
    { config: { length: 0 } },
    'Its settings are damaged: The length must be a whole number from 1 to 10, not 0.',
  ],
  [{ game: 'bingo' }, 'It is a game of "bingo".'],
  [{ moves: [{ by: 0 }] }, 'The part "moves.0.text" is missing or damaged.'],
  [
    { moves: [...RECORD.moves, { by: 0, text: 'guess 6842' }] },
    'Move 6 is damaged: This round is over; start a new one.',
  ],
])('damage is named (%#): %j', (damage, message) => {
  expect(replay(bullsGame, { ...RECORD, ...damage }).problem).toMatchObject({
    code: 'damaged',
    message,
  });
});

test('a newer record is not mistaken for a damaged one, whatever its shape', () => {
  expect(replay(bullsGame, { version: 3, rounds: [] }).problem.code).toBe('newer');
});

test.each(['null', '7', '"bingo"', '[]'])('%s is no record', (text) => {
  expect(parseRecord(bullsGame, text).problem.code).toBe('damaged');
});

test('a record cut short anywhere is damaged', () => {
  for (let length = 0; length < TEXT.trimEnd().length; length++) {
    expect(parseRecord(bullsGame, TEXT.slice(0, length)).problem.code).toBe('damaged');
  }
});
