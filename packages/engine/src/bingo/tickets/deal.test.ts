import { createHash } from 'node:crypto';
import { rejectionLimit } from '@parlour/rng/integers';
import { openStream, Stream } from '@parlour/rng/stream';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { arrangementCount, decodeColumn } from './arrangements.ts';
import { dealTicket, dealTickets } from './deal.ts';
import { FORMATS } from '../formats.ts';
import { dealStrips } from './strips.ts';
import { validateTicket } from './validate.ts';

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

const spell = (ticket) => ticket.map((row) => row.map((cell) => cell ?? '.').join(' ')).join(' / ');
const numbersOf = ({ rows }) =>
  rows
    .flat()
    .filter(Boolean)
    .sort((a, b) => a - b);

test('the tickets of the other formats are frozen', () => {
  const ticketsOf = (id, ...serials) =>
    serials.map((serial) => spell(dealTicket(FORMATS[id], 'parlour', serial)));
  expect([
    ...ticketsOf('us75', 1, 1e8),
    ...ticketsOf('shutter80', 1, 1e8),
    ...ticketsOf('speed30', 1, 1e8),
    ...ticketsOf('uk90', 1, 6, 7, 1e8),
    ...ticketsOf('tambola', 1, 1e8),
    ...ticketsOf('tombola', 1, 1e8),
  ]).toMatchInlineSnapshot(`
    [
      "9 24 32 49 63 / 7 23 34 55 72 / 12 16 . 57 61 / 11 26 33 52 70 / 10 19 41 46 68",
      "9 29 41 51 64 / 12 25 42 52 74 / 1 23 . 55 71 / 15 20 43 60 73 / 10 26 45 47 69",
      "9 38 44 74 / 14 34 43 68 / 18 23 58 67 / 17 32 46 76",
      "3 21 56 79 / 18 22 51 77 / 11 40 55 65 / 15 39 49 75",
      "9 13 24 / 6 11 27 / 4 16 25",
      "3 16 21 / 5 14 24 / 6 20 28",
      "5 10 24 . . 50 . . 83 / . 13 . 32 45 . 62 . 90 / . . 26 38 . 53 65 75 .",
      ". 18 20 34 47 . . . 80 / . 19 23 . . 54 . 71 85 / 8 . 25 . . . 68 79 89",
      "1 10 21 . . . . 75 87 / 3 13 23 . . 58 64 . . / . . 27 34 40 . . 78 90",
      ". 10 29 34 46 . . . 82 / . 18 . . 47 57 63 70 . / 8 . . 37 . 59 64 . 85",
      ". . 27 31 41 . 62 75 . / 10 14 . . 44 55 . . 83 / . . 29 40 45 60 . 76 .",
      ". 20 27 . 41 . 62 . 81 / 5 . . 32 45 . . 72 90 / 8 . . 40 . 56 68 75 .",
      ". 12 21 . . 51 . 76 83 / 5 . . 38 44 56 . . 84 / 6 15 . . 47 . 61 . 85",
      "8 . 24 30 . . . 71 82 / . . . 31 43 51 63 . 86 / . 16 . 39 . 56 68 . 89",
    ]
  `);
});

test('whole series are frozen, with their redrawn twins and traded extras', () => {
  const digests = Object.values(FORMATS).map((format) =>
    createHash('sha256')
      .update(JSON.stringify(dealTickets(format, 'parlour', 10_000)))
      .digest('hex')
      .slice(0, 16),
  );
  expect(digests).toMatchInlineSnapshot(`
    [
      "2825dda6acbafd17",
      "ab40c998218d80fc",
      "4b3e56c94be5580b",
      "4c6e242eadce4df4",
      "c8cf8570a3f8c466",
      "f842e54bedf931fa",
      "43a4960e22443c74",
    ]
  `);
});

describe.each(Object.values(FORMATS))('$id', (format) => {
  test('any ticket is valid, and the same alone as in a batch', () => {
    const firsts = fc.oneof(
      fc.integer({ min: 1, max: 1e8 }),
      fc.integer({ min: 9990, max: 10_001 }),
    );
    const property = fc.property(fc.string(), firsts, (seed, first) => {
      const { serial, rows } = dealTickets(format, seed, 9, first)[8];
      expect(serial).toBe(first + 8);
      expect(validateTicket(format, rows).value).toEqual(dealTicket(format, seed, serial));
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('a full series is valid, has no twins, and starts as a shorter one does', () => {
    const series = dealTickets(format, 'series', 10_000);
    expect(series.filter(({ rows }) => !validateTicket(format, rows).ok)).toEqual([]);
    expect(new Set(series.map((ticket) => numbersOf(ticket).join())).size).toBe(10_000);
    expect(JSON.stringify(series.slice(0, 5000))).toBe(
      JSON.stringify(dealTickets(format, 'series', 5000)),
    );
  });
});

test('speed30 does repeat itself where twins are not redrawn', () => {
  const beyond = dealTickets(FORMATS.speed30, 'series', 10_000, 10_001);
  expect(new Set(beyond.map((ticket) => numbersOf(ticket).join())).size).toBeLessThan(10_000);
});

describe.each([FORMATS.uk90, FORMATS.tambola])('strips of $id', (format) => {
  const tickets = dealTickets(format, 'strips', 30_000);

  test('each holds 1 to 90 once', () => {
    const strips = Array.from({ length: 5000 }, (_, strip) =>
      numbersOf({
        rows: tickets.slice(6 * strip, 6 * strip + 6).flatMap(({ rows }) => rows),
      }).join(),
    );
    expect([...new Set(strips)]).toEqual([
      Array.from({ length: 90 }, (_, ball) => ball + 1).join(),
    ]);
  });

  test('every column of every ticket of a strip takes all seven shapes', () => {
    const shapes = tickets.flatMap(({ serial, rows }) =>
      rows[0].map(
        (_, column) => `${serial % 6} ${column} ${rows.map((row) => row[column] === null)}`,
      ),
    );
    expect(new Set(shapes).size).toBe(6 * 9 * 7);
  });

  // No known seed gets that far, so the strip's own 32 words are replaced.
  test('a strip whose words are all rejected goes on with a stream of its own', () => {
    const spares = openStream('strips', `tickets/${format.id}/3`).wordsAt(0, 32);
    const wordsAt = vi.spyOn(Stream.prototype, 'wordsAt');
    onTestFinished(() => wordsAt.mockRestore());
    const dealFrom = (words) => {
      wordsAt.mockReturnValueOnce(words);
      return dealStrips(format, 'strips', 2, 1);
    };
    const strip = dealFrom(new Uint32Array(32).fill(2 ** 32 - 1));
    expect(strip).toEqual(dealFrom(spares));
    expect(strip).not.toEqual(dealStrips(format, 'strips', 2, 1));
  });

  test('no number favours a ticket of the strip', () => {
    const counts = new Uint32Array(6 * 90);
    for (const ticket of tickets) {
      for (const number of numbersOf(ticket)) counts[6 * (number - 1) + (ticket.serial % 6)]++;
    }
    // Its mean is 450; 560 is beyond the 0.1% point.
    const expected = 5000 / 6;
    expect(counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)).toBeLessThan(
      560,
    );
  });
});

test('each of the 360,360 arrangements is a different column', () => {
  const offsets = new Uint8Array(5);
  const columns = Array.from({ length: arrangementCount(lotto75) }, (_, arrangement) => {
    decodeColumn(15, arrangement, offsets);
    return offsets.reduce((key, offset) => 16 * key + offset, 0);
  });
  expect(new Set(columns).size).toBe(360_360);
});
