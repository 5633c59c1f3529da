import { expect, test } from 'vitest';
import { dealTickets } from './deal.ts';
import { drawBalls } from './draw.ts';
import { FORMATS } from './formats.ts';
import { lotterySteps, parseLotteryConfig, runLottery } from './lottery.ts';

const configOf = (input) => parseLotteryConfig(input).value;

/** The prizes spelled out cell by cell, with none of the lottery's masks or tables. */
const WANTED = {
  corners: (rows) => [rows[0][0], rows[0][4], rows[4][0], rows[4][4]],
  diagonals: (rows) => rows.flatMap((row, index) => [row[index], row[4 - index]]),
  full: (rows) => rows.flat(),
};

// The seed's ticket 17 holds a rejected word, and 17,000 tickets take two batches.
test.each([
  [1, 75],
  [100, 35],
  [17_000, 35],
  [17_000, 68],
])('%i tickets under %i balls win as they do when checked one by one', (tickets, balls) => {
  const result = runLottery(configOf({ tickets, balls }), 'parlour', Infinity);
  const drawn = drawBalls(FORMATS.lotto75, 'parlour', balls);
  const dealt = dealTickets(FORMATS.lotto75, 'parlour', tickets);
  expect(result).toMatchObject({ tickets, drawn });
  for (const [prize, wanted] of Object.entries(WANTED)) {
    const winners = dealt.filter(({ rows }) =>
      wanted(rows).every((number) => drawn.includes(number)),
    );
    expect(result.serials[prize]).toEqual(winners.map(({ serial }) => serial));
    expect(result.winners[prize]).toBe(winners.length);
  }
});

test('every winner is counted, and the first 20 are listed', () => {
  const { winners, serials } = runLottery(configOf({ balls: 75 }), 'all');
  expect(winners).toEqual({ corners: 100, diagonals: 100, full: 100 });
  expect(serials.full).toEqual(Array.from({ length: 20 }, (_, index) => index + 1));
});

test('progress comes in steps and ends at the total', () => {
  expect([...lotterySteps(configOf({ tickets: 20_000 }), 'steps')]).toEqual([16_384, 20_000]);
});

test.each([0, '100,000,001', 'many'])('%j tickets are refused', (tickets) => {
  expect(parseLotteryConfig({ tickets }).problem.message).toBe(
    `The number of tickets must be a whole number from 1 to 100,000,000, not ${JSON.stringify(tickets)}.`,
  );
});
