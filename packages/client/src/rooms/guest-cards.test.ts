import { expect, test } from 'vitest';
import { calls } from '@parlour/engine/tests/night';
import { tryMoves } from '@parlour/engine/tests/playing';
import { nightGame } from '@parlour/engine/internal/night';
import { daubOf, guestCards, nearestPrize, setDaub } from './guest-cards.ts';
import { NO_DAUBS } from './saved-seat.ts';

const toggleDaub = (daubs, ...place) => setDaub(daubs, daubOf(daubs, ...place));
const viewAfter = (...moves) =>
  nightGame.view(tryMoves(nightGame, { format: 'speed30' }, [1, 'join Ann'], ...moves).value, 1);
const numbers = guestCards(viewAfter())[0]
  .card.rows.flat()
  .map(({ number }) => number);
const allDaubed = numbers.reduce((daubs, number) => toggleDaub(daubs, 1, 9996, number), NO_DAUBS);
const marked = ([{ card }]) => card.rows.flat().filter((cell) => cell.marked).length;

test('marking every called number by hand gives the automatic card', () => {
  const view = viewAfter(...calls(30));
  expect(guestCards(view, allDaubed)).toEqual(guestCards(view));
  expect(
    guestCards(view, toggleDaub(allDaubed, 1, 9996, numbers[0]))[0].card.prizes[0].needs,
  ).toEqual([numbers[0]]);
});

test('marks on balls that were not called show, and win nothing', () => {
  const cards = guestCards(viewAfter('call'), allDaubed);
  expect([marked(cards), cards[0].card.prizes[0].won]).toEqual([9, false]);
});

test('a new game starts unmarked', () => {
  expect(marked(guestCards(viewAfter('end', 'again'), allDaubed))).toBe(0);
});

test('a prize that someone else has just won is not the nearest', () => {
  const prizes = [{ pattern: 'XXX/.../...' }, { pattern: 'full' }];
  const config = { games: [{ format: 'speed30', together: true, prizes }] };
  const nearestAfter = (...moves) => {
    const view = nightGame.view(tryMoves(nightGame, config, [1, 'join Ann'], ...moves).value, 1);
    return [view.open, nearestPrize(view, guestCards(view)[0].card).prize];
  };
  const balls = ['call 1', 'call 2', 'call 3'];
  expect(nearestAfter(...balls)).toEqual([[0, 1], 0]);
  expect(nearestAfter(...balls, 'award-prize 1 Bo')).toEqual([[0, 1], 1]);
});
