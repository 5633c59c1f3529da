import { expect, test } from 'vitest';
import { unwrap } from '../../../result.ts';
import { oddsOf } from '../../odds/odds.ts';
import { parseGamePlan } from '../plan.ts';
import { forecastGame } from './forecast.ts';

const forecast = (game, cards) => forecastGame(unwrap(parseGamePlan(game)), cards);
const near = (value, margin) => expect.toSatisfy((found) => Math.abs(found - value) < margin);

/** The mean call of the last of so many numbers among so many balls. */
const lastOf = (numbers, balls) => (numbers * (balls + 1)) / (numbers + 1);

test('prizes that stand alone are exact', () => {
  expect(forecast('us75: line, full', 120).prizes[0]).toBeCloseTo(15.59991, 5);
  expect(forecast('tambola', 1)).toMatchObject({ calls: near(85.3125, 1e-9) });
  expect(forecast('lotto75 skip-columns: corners', 1).calls).toBeCloseTo(lastOf(4, 30), 9);
  expect(forecast('lotto75: corners within 35, full', 100).jackpots).toEqual([
    near(0.911639, 1e-6),
    undefined,
  ]);
});

test('a game lasts until its last prize, whichever that is', () => {
  expect(forecast('uk90: top-line, bottom-line', 1)).toMatchObject({
    prizes: [near(lastOf(5, 90), 1e-9), near(lastOf(5, 90), 1e-9)],
    calls: near(lastOf(10, 90), 0.6),
  });
});

test('a later prize gets back the columns that an earlier one skipped', () => {
  const inTurn = forecast('lotto75 skip-columns: corners, centre', 1);
  expect(inTurn.prizes[0]).toEqual(near(lastOf(4, 30), 0.3));
  // Each of the 26 other outer balls falls after the corners and before the centre once in 30.
  expect(inTurn.calls).toEqual(near(lastOf(4, 30) + lastOf(1, 15) + 26 / 30, 0.4));
  const prizes = ['corners', 'full'];
  const together = forecast({ format: 'lotto75', prizes, skipColumns: true, together: true }, 1);
  expect(together.prizes).toEqual([near(lastOf(4, 75), 0.7), near(lastOf(25, 75), 0.2)]);
});

test('a second house, or a prize on two cards, waits for the second card', () => {
  // Two cards of a strip share no number.
  expect(forecast('uk90: full, full', 2).calls).toEqual(near(lastOf(30, 90), 0.2));
  expect(forecast('uk90: full on two cards', 1).calls).toEqual(near(lastOf(30, 90), 0.2));
});

test.each([45, 58, 70])(
  'a 90-ball jackpot within %i calls is as likely as its cards say',
  (within) => {
    const alone = oddsOf({
      format: 'uk90',
      pattern: 'full',
      tickets: 1,
      balls: within,
    }).probability;
    // Full houses are rare enough for 120 cards to be nearly independent.
    const [chance] = forecast(`uk90: full within ${within}`, 120).jackpots;
    expect(chance / (1 - (1 - alone) ** 120)).toEqual(near(1, 0.25));
  },
);
