import { expect, test } from 'vitest';
import { view } from '@parlour/engine/tests/night';
import { unwrap } from '@parlour/engine';
import { parseSerials } from '@parlour/engine/internal/bingo';
import { formatsToPrint, moveAfterPrinting } from './printing.ts';

test.each([
  [{}, '1-120', 'cards 120'],
  [{}, '17', undefined],
  [{}, '1, 17', undefined],
  [{ series: 'fair' }, '1-120', undefined],
  [{ cards: 120 }, '17', undefined],
  [{ cards: 120, series: 'fair' }, '121-150', 'cards 150'],
])('in the night %j, printing %s needs the move %s', (settings, serials, move) => {
  expect(moveAfterPrinting(view(settings), unwrap(parseSerials(serials)))).toBe(move);
});

test('each format still to be played is printed once', () => {
  const games = ['speed30', 'uk90', 'us75', 'uk90'];
  expect(formatsToPrint(view({ games }, 'end', 'next'))).toEqual(['uk90', 'us75']);
});
