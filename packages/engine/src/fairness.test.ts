import { integerBelow } from '@parlour/rng/integers';
import { openStream } from '@parlour/rng/stream';
import { describe, expect, test } from 'vitest';
import { dealTickets } from './bingo/tickets/deal.ts';
import { drawBalls } from './bingo/draw.ts';
import { FORMATS } from './bingo/formats.ts';
import { pickSecret } from './bulls-and-cows/secret.ts';
import { RULE_SETS } from './bulls-and-cows/rules.ts';

/** Neighbouring seeds are what people type, and where weak generators fail. */
const SEEDS = Array.from({ length: 16_000 }, (_, index) => String(index));

/** A fair source lands this many standard deviations out about once in 15,000 tries. */
const LIMIT = 4;

/**
 * Pearson's chi-square against `kinds` equally likely outcomes, as standard deviations from its
 * mean (the Wilson–Hilferty approximation). Too even is as suspect as too uneven.
 */
function deviation(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBeLessThanOrEqual(kinds);
  const squares = [...counts.values()].reduce((sum, count) => sum + count ** 2, 0);
  const chiSquare = (squares * kinds) / outcomes.length - outcomes.length;
  const variance = 2 / (9 * (kinds - 1));
  return Math.abs(Math.cbrt(chiSquare / (kinds - 1)) - 1 + variance) / Math.sqrt(variance);
}

describe('secrets', () => {
  /** The worst of the whole secret and of each of its places. */
  function classicDeviation(secretOf) {
    const secrets = SEEDS.map(secretOf);
    const places = [0, 1, 2, 3].map((place) =>
      deviation(
        secrets.map((secret) => secret[place]),
        9,
      ),
    );
    return Math.max(deviation(secrets, 3024), ...places);
  }

  test('classic secrets are uniform', () => {
    expect(classicDeviation((seed) => pickSecret(RULE_SETS.classic, seed))).toBeLessThan(LIMIT);
  });

  test('the same test rejects a shuffle that swaps each place with any place', () => {
    function biasedSecret(seed) {
      const stream = openStream(seed, 'secret');
      const digits = [...'123456789'];
      for (let place = 0; place < 9; place++) {
        const other = integerBelow(stream, 9);
        [digits[place], digits[other]] = [digits[other], digits[place]];
      }
      return digits.slice(0, 4).join('');
    }
    expect(classicDeviation(biasedSecret)).toBeGreaterThan(2 * LIMIT);
  });

  test('pegs secrets are uniform', () => {
    const secrets = SEEDS.map((seed) => pickSecret(RULE_SETS.pegs, seed));
    expect(deviation(secrets, 1296)).toBeLessThan(LIMIT);
  });
});

describe('tickets', () => {
  const tickets = dealTickets(FORMATS.lotto75, 'fair', 10_000).map(({ rows }) => rows.flat());

  test("every cell is uniform over its column's numbers", () => {
    for (let cell = 0; cell < 25; cell++) {
      expect(
        deviation(
          tickets.map((cells) => cells[cell]),
          15,
        ),
      ).toBeLessThan(LIMIT);
    }
  });

  test.each([
    ['in one column', 0, 20, 15 * 14],
    ['in one row', 0, 1, 15 * 15],
  ])('two cells %s are uniform together', (_, first, second, kinds) => {
    const pairs = tickets.map((cells) => `${cells[first]} ${cells[second]}`);
    expect(deviation(pairs, kinds)).toBeLessThan(LIMIT);
  });
});

test('every call is uniform over the balls', () => {
  const draws = SEEDS.slice(0, 4000).map((seed) => drawBalls(FORMATS.lotto75, seed));
  for (let call = 0; call < 35; call++) {
    expect(
      deviation(
        draws.map((draw) => draw[call]),
        75,
      ),
    ).toBeLessThan(LIMIT);
  }
});
