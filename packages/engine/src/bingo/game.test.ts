import { expect, test } from 'vitest';
import TICKET from '../../fixtures/ticket.json';
import { playMove } from '../game.ts';
import { unwrap } from '../result.ts';
import { dealTicket } from './tickets/deal.ts';
import { drawBalls } from './draw.ts';
import { FORMATS } from './formats.ts';
import { bingoGame } from './game.ts';

const play = (state, text) => unwrap(playMove(bingoGame, state, text));

test("35 calls, one at a time or all at once, play the seed's first ticket under its draw", () => {
  const start = bingoGame.start(unwrap(bingoGame.parseConfig({})), 'parlour');
  const draw = drawBalls(FORMATS.lotto75, 'parlour');
  expect(bingoGame.view(start, 0).ticket).toEqual(dealTicket(FORMATS.lotto75, 'parlour', 1));
  let state = start;
  for (let calls = 1; calls <= 35; calls++) {
    expect(bingoGame.view(state, 0).message).toBeUndefined();
    state = play(state, 'call');
    expect(bingoGame.view(state, 0).called).toEqual(draw.slice(0, calls));
  }
  expect(bingoGame.isOver(state)).toBe(true);
  expect(play(start, 'call all')).toEqual(state);
});

test.each([
  [[2, 3], 'No prize this time.'],
  [[1, 75, 15], 'So close: 66 would have won the corner game.'],
  [[1, 75, 15, 66], 'Bingo! You won the corner game.'],
  [TICKET.flat(), 'Bingo! You won the corner game, the diagonal game and the full game.'],
])('a constructed draw ends with its message (%#)', (draw, message) => {
  const state = play({ config: { format: 'lotto75' }, ticket: TICKET, draw, calls: 0 }, 'call all');
  expect(bingoGame.view(state, 0).message).toContain(message);
});

test.each([
  [{ balls: '76' }, 'The number of balls must be a whole number from 1 to 75, not "76".'],
  [{ balls: 0 }, 'The number of balls must be a whole number from 1 to 75, not 0.'],
  [{ format: 'keno' }, /^The format must be lotto75.*, not "keno"\.$/],
])('the settings %j are refused', (input, message) => {
  expect(bingoGame.parseConfig(input).problem.message).toMatch(message);
});
