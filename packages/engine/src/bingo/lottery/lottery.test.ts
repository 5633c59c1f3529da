import { expect, test } from 'vitest';
import { dealTickets } from '../tickets/deal.ts';
import { drawBalls } from '../draw.ts';
import { FORMATS } from '../formats.ts';
import { lotteryInvitation, parseLotteryConfig } from './config.ts';
import { lotteryCard, lotteryPrizes, lotterySteps, runLottery } from './lottery.ts';
import { parsePattern } from '../patterns/parse.ts';
import { standingOf } from '../tickets/card.ts';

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
  expect([...lotterySteps(configOf({ tickets: 20_000 }), 'steps')]).toEqual([12_288, 20_000]);
});

test.each([0, '100,000,001', 'many'])('%j tickets are refused', (tickets) => {
  expect(parseLotteryConfig({ tickets }).problem.message).toBe(
    `The number of tickets must be a whole number from 1 to 100,000,000, not ${JSON.stringify(tickets)}.`,
  );
});

test.each(Object.values(FORMATS))(
  '$id tickets win as they do when checked one by one',
  (format) => {
    const { drawn, serials } = runLottery(
      configOf({ format: format.id, tickets: 13_000 }),
      'plain',
      Infinity,
    );
    const dealt = dealTickets(format, 'plain', 13_000);
    for (const { pattern } of format.prizes.slice(0, 2)) {
      const winners = dealt.filter(({ rows }) => standingOf(rows, pattern, drawn).won);
      expect(winners.length).toBeGreaterThan(0);
      expect(serials[pattern.id]).toEqual(winners.map(({ serial }) => serial));
    }
  },
);

test.each([
  ['lotto75', 'full', 13_000],
  ['us75', 'postage-stamp', 1],
  ['uk90', 'line', 50],
  ['speed30', 'X../.../...', 500],
])('%s drawn until %s among %i stops at the first win', (id, until, tickets) => {
  const format = FORMATS[id];
  const pattern = parsePattern(format, until).value;
  const order = drawBalls(format, 'until', format.balls);
  const calls = dealTickets(format, 'until', tickets).map(
    ({ rows }) => standingOf(rows, pattern, order).wonAt,
  );
  const first = Math.min(...calls);
  const { drawn, winners } = runLottery(configOf({ format: id, until, tickets }), 'until');
  expect(drawn).toEqual(order.slice(0, first));
  expect(winners[until]).toBe(calls.filter((call) => call === first).length);
});

test('Bingo Loto pays each prize within its own number of balls', () => {
  const config = configOf({ preset: 'bingo-loto', tickets: 5000 });
  const { drawn, serials, jackpot } = runLottery(config, 'loto', Infinity);
  const dealt = dealTickets(FORMATS.lotto75, 'loto', 5000);
  const having = (wanted, balls) =>
    dealt
      .filter(({ rows }) => wanted(rows).every((n) => balls.includes(n)))
      .map(({ serial }) => serial);
  expect(serials).toEqual({
    centre: having((rows) => [rows[2][2]], [drawn.find((ball) => ball >= 31 && ball <= 45)]),
    corners: having(WANTED.corners, drawn.slice(0, 33)),
    diagonals: having(WANTED.diagonals, drawn.slice(0, 38)),
    full: having(WANTED.full, drawn),
  });
  expect(having(WANTED.full, drawn.slice(0, -1))).toEqual([]);
  expect(jackpot).toBe(false);
  expect(runLottery({ ...config, jackpotLimit: drawn.length }, 'loto').jackpot).toBe(true);
  for (const prize of lotteryPrizes(config, drawn)) {
    const [serial] = serials[prize.pattern.id];
    expect(lotteryCard(config, 'loto', drawn, serial, prize).prizes).toMatchObject([{ won: true }]);
  }
});

test.each([
  { format: 'uk90', balls: 50, tickets: 7 },
  { format: 'us75', pattern: 'XX/XX anywhere', until: true },
  { preset: 'bingo-loto', jackpotLimit: 55 },
])('%o survives its invitation and its own parsing', (settings) => {
  const config = configOf(settings);
  const {
    seed,
    'jackpot-limit': jackpotLimit,
    ...options
  } = lotteryInvitation(config, 'x').options;
  expect(seed).toBe('x');
  expect(configOf({ ...options, jackpotLimit })).toEqual(config);
  expect(configOf(config)).toEqual(config);
});

test.each([
  { balls: 40, until: 'full' },
  { preset: 'bingo-loto', format: 'uk90' },
  { jackpotLimit: 50 },
])('%o is refused', (settings) =>
  expect(parseLotteryConfig(settings).problem.code).toBe('mixed-draws'),
);
