import fc from 'fast-check';
import { expect, test } from 'vitest';
import TICKET from '../../fixtures/ticket.json';
import { FORMATS } from './formats.ts';
import { formatTicket, validateTicket } from './ticket.ts';

const { lotto75 } = FORMATS;

const problemOf = (input) => validateTicket(lotto75, input).problem;
const replaced = (old, cell) =>
  TICKET.map((row) => row.map((number) => (number === old ? cell : number)));

test('a good ticket is valid', () => {
  expect(validateTicket(lotto75, TICKET)).toEqual({ ok: true, value: TICKET });
});

test.each([
  [76, 75, 'Row 1, column 5: 76 is outside 61–75.'],
  [15, 30, 'Row 1, column 2: 15 is outside 16–30.'],
  [1, 10, 'Row 2, column 1: 1 is already in row 1.'],
  [null, 38, 'Row 3, column 3: the cell is empty.'],
  ['26', 26, 'Row 4, column 2: "26" is not a whole number.'],
  [65.5, 66, 'Row 5, column 5: 65.5 is not a whole number.'],
])('%j in place of %i names the cell and the cause', (cell, old, message) => {
  expect(problemOf(replaced(old, cell)).message).toBe(message);
});

test.each([
  [TICKET.flat(), 'A ticket is a list of rows, and each row a list of numbers.'],
  [TICKET.slice(1), 'A ticket has 5 rows; this one has 4.'],
  [TICKET.with(2, [5]), 'Row 3 has 1 cell; it needs 5.'],
  [
    TICKET.map((_, column) => TICKET.map((row) => row[column])),
    'Rows and columns look swapped: each row holds the numbers of a column.',
  ],
])('a wrong shape is named (%#)', (input, message) => {
  expect(problemOf(input).message).toBe(message);
});

test('any other JSON is refused without throwing', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (input) => problemOf(input) !== undefined),
    { seed: 1 },
  );
});

test('a printed ticket brackets the drawn numbers', () => {
  expect(formatTicket(lotto75, TICKET, [1, 2, 38, 66]).split('\n')).toEqual([
    '  B    I    N    G    O',
    '[ 1]  30   34   55   75',
    ' 10   16   40   50   67',
    '  5   20  [38]  48   61',
    '  4   26   43   49   70',
    ' 15   17   33   51  [66]',
  ]);
});
