import { expect, test } from 'vitest';
import TICKET from '../../../fixtures/ticket.json';
import { byPrize, markCard, standingOf } from './card.ts';
import { FORMATS } from '../formats.ts';
import { maskOf } from '../patterns/pattern.ts';

const cardAfter = (drawn) => markCard(FORMATS.lotto75, TICKET, drawn);
const numbersThatAre = (key, card) =>
  card.rows
    .flat()
    .filter((cell) => cell[key])
    .map(({ number }) => number);

test('three corners win nothing', () => {
  const card = cardAfter([1, 75, 15]);
  expect(byPrize(card, 'won')).toEqual({ corners: false, diagonals: false, full: false });
  expect(byPrize(card, 'needs').corners).toEqual([66]);
  expect(byPrize(card, 'summary')).toEqual({
    corners: 'Needs 66',
    diagonals: '6 to go',
    full: '22 to go',
  });
});

test('the fourth corner wins on its own call, whatever follows', () => {
  const card = cardAfter([1, 75, 15, 66, 2, 30]);
  expect(byPrize(card, 'wonAt')).toEqual({ corners: 4, diagonals: null, full: null });
  expect(byPrize(card, 'summary').corners).toBe('Won on call 4');
  expect(numbersThatAre('marked', card)).toEqual([1, 30, 75, 15, 66]);
  expect(numbersThatAre('winning', card)).toEqual([1, 75, 15, 66]);
});

test('one diagonal is not the diagonal game; both are', () => {
  const one = [75, 50, 38, 26, 15];
  expect(byPrize(cardAfter(one), 'needs').diagonals).toEqual([1, 16, 49, 66]);
  expect(byPrize(cardAfter(one), 'won').diagonals).toBe(false);
  expect(byPrize(cardAfter([...one, 1, 66, 16, 49]), 'wonAt')).toEqual({
    corners: 7,
    diagonals: 9,
    full: null,
  });
});

test('35 balls that hold the whole ticket win the full game, and any one fewer does not', () => {
  const drawn = [2, 3, 6, 7, 8, 9, 11, 12, 13, 14, ...TICKET.flat()];
  expect(byPrize(cardAfter(drawn), 'wonAt').full).toBe(35);
  for (const missing of TICKET.flat()) {
    const card = cardAfter(drawn.filter((ball) => ball !== missing));
    expect(card.prizes.at(-1)).toMatchObject({ id: 'full', won: false, needs: [missing] });
  }
});

test.each([
  ['the first, on a tie', [], { won: false, needs: [1, 30] }],
  ['the nearest', [16], { won: false, needs: [10] }],
  ['the earliest to win', [1, 10, 16, 30], { won: true, wonAt: 3, needs: [] }],
])('among alternatives, a ticket stands on %s', (_, drawn, standing) => {
  const pairs = { alternatives: [maskOf('XX...'), maskOf('..... XX...')] };
  expect(standingOf(TICKET, pairs, drawn)).toMatchObject(standing);
});
