import { Bingo, BingoLottery } from '@parlour/engine/bingo';
import { describe, expect, test } from 'vitest';
import { dealTicket } from '../bingo/tickets/deal.ts';
import { drawBalls } from '../bingo/draw.ts';
import { FORMATS } from '../bingo/formats.ts';
import { runLottery } from '../bingo/lottery/lottery.ts';
import { formatTicket } from '../bingo/tickets/ticket.ts';
import { validateTicket } from '../bingo/tickets/validate.ts';

const { lotto75 } = FORMATS;
const seed = 'parlour';

const verdicts = (game) => [game.cornersGame(), game.diagonalsGame(), game.fullGame()];

describe('Bingo', () => {
  test('is made with a valid board of its own, and no ball drawn', () => {
    const game = new Bingo();
    expect(validateTicket(lotto75, game.board).ok).toBe(true);
    expect(game.board).not.toEqual(new Bingo().board);
    expect(game.winningNumbers()).toEqual([]);
    expect(verdicts(game)).toEqual([false, false, false]);
  });

  test("plays and prints its seed's game, and then draws afresh", () => {
    const game = new Bingo({ seed });
    const drawn = drawBalls(lotto75, seed);
    expect(game.drawNumbers()).toEqual(drawn);
    game.winningNumbers().pop();
    expect(game.winningNumbers()).toEqual(drawn);
    expect(String(game)).toBe(formatTicket(lotto75, dealTicket(lotto75, seed), drawn));
    expect(game.drawNumbers()).not.toEqual(drawn);
  });

  test('gives each next board the verdicts that the lottery gives its serial', () => {
    const { serials } = runLottery(
      { format: 'lotto75', balls: 35, tickets: 3000 },
      'diagonals',
      Infinity,
    );
    expect(serials.diagonals).not.toEqual([]);
    const game = new Bingo({ seed: 'diagonals' });
    game.drawNumbers();
    for (let serial = 1; serial <= 3000; serial++) {
      expect(verdicts(game)).toEqual(Object.values(serials).map((won) => won.includes(serial)));
      game.generateBoard(5);
    }
  });

  test.each([4, 6, 0, NaN])('refuses a board of size %d and keeps its own', (size) => {
    const game = new Bingo({ seed });
    expect(() => game.generateBoard(size)).toThrow(`its size must be 5, not ${size}.`);
    expect(game.board).toEqual(dealTicket(lotto75, seed));
  });
});

describe('BingoLottery', () => {
  test('is made with 100 tickets, none of which has won', () => {
    const lottery = new BingoLottery();
    expect(lottery.tickets).toHaveLength(100);
    expect(lottery.winners()).toEqual({ corners: [], diagonals: [], full: [] });
  });

  test("lists every winner of its seed's lottery", () => {
    const lottery = new BingoLottery({ seed: 'diagonals' });
    expect(lottery.generateTickets(3000)).toHaveLength(3000);
    lottery.drawNumbers();
    const { drawn, serials } = runLottery(
      { format: 'lotto75', balls: 35, tickets: 3000 },
      'diagonals',
      Infinity,
    );
    expect(lottery.winningNumbers()).toEqual(drawn);
    expect(lottery.winners()).toEqual(serials);
  });

  test.each([0, 2.5, 1_000_001])('refuses to hold %d tickets', (count) => {
    expect(() => new BingoLottery().generateTickets(count)).toThrow('from 1 to 1,000,000');
  });
});
