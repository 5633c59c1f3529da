import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jobOf } from '../tests/reading.ts';
import { parsePrintJob } from './parse-job.ts';
import { describeJob, paginate } from './pages.ts';

test('a count and a series code are enough', () => {
  expect(jobOf({ count: '1,000' })).toEqual({
    format: 'lotto75',
    series: 'parlour',
    serials: [[1, 1000]],
    perPage: 4,
    paper: 'a4',
    largePrint: false,
    title: '',
  });
});

test('the usual number a page follows the format and the print', () => {
  expect(jobOf({ count: 1, format: 'uk90' }).perPage).toBe(6);
  expect(jobOf({ count: 1, largePrint: true }).perPage).toBe(2);
  expect(jobOf({ count: 1, largePrint: 'true', perPage: '6' }).perPage).toBe(6);
});

test('a pasted title is tidied, and a series code is left alone', () => {
  const job = jobOf({ count: 1, title: ' Jo\u0303ulu\u00a0 bingo\r\n', series: ' A  b' });
  expect(job).toMatchObject({ title: 'Jõulu bingo', series: ' A  b' });
});

test.each(['می\u200cخواهم', '葛\u{E0100}城', '❤\uFE0F'])(
  'the title %s keeps what shapes it',
  (title) => {
    expect(jobOf({ count: 1, title }).title).toBe(title);
  },
);

test.each([
  [{ count: undefined }, 'Give either a number of cards or their serials.'],
  [{ serials: '1-5' }, 'Give either a number of cards or their serials.'],
  [{ count: 10_001 }, 'The number of cards must be a whole number from 1 to 10,000, not 10001.'],
  [{ count: undefined, serials: '9999-10001' }, 'from 1 to 10,000'],
  [{ perPage: 3 }, 'Cards a page must be 1, 2, 4 or 6, not "3".'],
  [{ paper: 'A3' }, 'The paper must be a4 or letter, not "A3".'],
  [{ title: 'x'.repeat(81) }, 'The title may have up to 80 characters.'],
  [{ series: 'x'.repeat(65) }, 'The series code may have up to 64 characters.'],
  [{ series: 'a\u200bb' }, 'The series code holds an invisible character (U+200B)'],
  [{ series: undefined }, 'The series code must be text.'],
])('%j is refused', (fields, message) => {
  expect(parsePrintJob({ series: 's', count: 1, ...fields })).toMatchObject({
    problem: { message: expect.stringContaining(message) },
  });
});

test('the gate never throws', () => {
  const names = fc.constantFrom('format', 'count', 'title', 'perPage', 'paper', 'largePrint');
  fc.assert(
    fc.property(fc.dictionary(names, fc.anything()), (fields) => {
      expect(() => parsePrintJob({ series: 's', count: 1, ...fields })).not.toThrow();
    }),
    { seed: 1 },
  );
});

test('a whole strip keeps its page, and loose tickets share one', () => {
  const job = jobOf({ format: 'uk90', serials: '2, 5-14, 20, 25-29' });
  expect(paginate(job)).toEqual([
    [2, 5, 6],
    [7, 8, 9, 10, 11, 12],
    [13, 14, 20, 25, 26, 27],
    [28, 29],
  ]);
  expect(describeJob(job)).toBe('17 cards on 4 A4 pages');
});
