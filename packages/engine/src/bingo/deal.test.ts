import { rejectionLimit } from '@parlour/rng/integers';
import { openStream } from '@parlour/rng/stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrangementCount, dealTicket, dealTickets, decodeColumn } from './deal.ts';
import { FORMATS } from './formats.ts';
import { validateTicket } from './ticket.ts';

const { lotto75 } = FORMATS;

// Cards on paper depend on these. If one fails, mend the code and never the row.
test.each([
  [1, '5 17 36 56 69 / 7 21 35 54 71 / 2 18 42 52 73 / 3 28 40 50 72 / 8 22 33 59 66'],
  [2, '3 22 43 54 63 / 11 27 36 56 64 / 9 30 41 55 67 / 2 16 40 60 62 / 6 25 39 58 74'],
  [17, '12 24 39 59 67 / 6 22 35 48 61 / 5 17 32 52 74 / 3 27 31 55 65 / 7 18 41 57 73'],
  [18, '11 16 36 48 69 / 15 25 33 54 64 / 5 22 37 55 66 / 9 30 31 46 62 / 7 27 38 52 75'],
  [1e8, '9 29 35 60 73 / 5 25 45 48 65 / 6 16 43 53 74 / 1 21 39 49 62 / 10 22 38 50 67'],
])('ticket %i of a seed is frozen', (serial, rows) => {
  const ticket = dealTicket(lotto75, 'parlour', serial);
  expect(ticket.map((row) => row.join(' ')).join(' / ')).toBe(rows);
});

test('frozen ticket 17 holds a rejected word, and dealing through it shifts no other', () => {
  const words = openStream('parlour', 'tickets/lotto75').wordsAt(5 * 16, 5);
  expect(Math.max(...words)).toBeGreaterThanOrEqual(rejectionLimit(arrangementCount(lotto75)));
  for (const { serial, rows } of dealTickets(lotto75, 'parlour', 20)) {
    expect(rows).toEqual(dealTicket(lotto75, 'parlour', serial));
  }
});

test('any ticket is valid, and the same alone as in a batch', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 1e8 }), (seed, first) => {
      const { serial, rows } = dealTickets(lotto75, seed, 4, first)[3];
      expect(serial).toBe(first + 3);
      expect(validateTicket(lotto75, rows).value).toEqual(dealTicket(lotto75, seed, serial));
    }),
    { seed: 1 },
  );
});

test('each of the 360,360 arrangements is a different column', () => {
  const columns = Array.from({ length: arrangementCount(lotto75) }, (_, arrangement) =>
    decodeColumn(lotto75.columns[0], 5, arrangement).reduce((key, number) => 16 * key + number),
  );
  expect(new Set(columns).size).toBe(360_360);
});
