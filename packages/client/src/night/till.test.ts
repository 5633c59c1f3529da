import { replay, unwrap } from '@parlour/engine';
import { formatSerials } from '@parlour/engine/internal/bingo';
import { nightGame, parseNightConfig, type NightView } from '@parlour/engine/internal/night';
import { expect, test } from 'vitest';
import { findEntries, firstSerials, joinLines, linesOf, parseStack, unsoldOf } from './till.ts';

const PRICES = 'prices {"currency":"EUR","book":"10","card":"2,50"}';

function viewAfter(...moves: string[]): NightView {
  const record = {
    version: nightGame.version,
    id: 'fixed',
    game: nightGame.id,
    seed: 'hall',
    config: unwrap(parseNightConfig({ books: 20, cards: 10 })),
    startedAt: '2026-12-01T19:30:00.000Z',
    moves: moves.map((text) => ({ by: 0, text })),
  };
  return nightGame.view(unwrap(replay(nightGame, record)).state, 0);
}

test.each([
  ['book', '', '3, 6-7'],
  ['book', '19', '19-20'],
  ['book', '1-5', '3'],
  ['book', '21-30', ''],
  ['card', '', '21, 23-24'],
] as const)('the next three of kind %s in the stack "%s" are "%s"', (paper, stack, next) => {
  const view = viewAfter('sell 1-2, 4, 22');
  const waiting = linesOf(view.till!, { serials: [[5, 5]] });
  const unsold = unsoldOf(view, paper, unwrap(parseStack(stack)), waiting);
  expect(formatSerials(firstSerials(unsold, 3))).toBe(next);
});

test('a sale on its way is charged as the night will enter it', () => {
  const lines = linesOf(viewAfter(PRICES).till!, { serials: [[19, 23]] });
  expect(viewAfter(PRICES, 'sell 19-23').till!.ledger).toMatchObject(lines);
  const { ledger } = viewAfter(PRICES, 'sell 19, 21-22', 'sell 20, 23').till!;
  expect(joinLines(ledger)).toMatchObject(lines);
});

test('an entry is found by a serial within its range, or by a name without its accents', () => {
  const { ledger } = viewAfter('sell 1-9: Jüri', 'sell 15', 'unsell 5').till!;
  const found = (typed: string): number[] =>
    findEntries(ledger, typed, ({ name = '' }) => name).map(({ number }) => number);
  expect(['', '5', ' JURI', 'Anna'].map(found)).toEqual([[3, 2, 1], [3, 1], [3, 1], []]);
});
