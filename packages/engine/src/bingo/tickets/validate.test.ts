import fc from 'fast-check';
import { expect, test } from 'vitest';
import TICKET from '../../../fixtures/ticket.json';
import { dealTickets } from './deal.ts';
import { FORMATS } from '../formats.ts';
import { formatTicket } from './ticket.ts';
import { validateTicket } from './validate.ts';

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

const STRIP_TICKET = [
  [1, null, 20, null, 40, null, 60, null, 80],
  [2, 10, null, 30, null, 50, null, 70, null],
  [3, 11, 21, null, null, null, null, 71, 90],
];

test.each([
  [0, 0, 1, undefined],
  [0, 0, 9, undefined],
  [2, 8, null, 'Row 3 has 4 numbers; it needs 5.'],
  [1, 1, 22, 'Row 2, column 2: 22 is outside 10–19.'],
  [
    2,
    2,
    30,
    'Columns run 1–9, 10–19 … or 1–10, 11–20 …, but this ticket mixes the two. Row 3, column 3: 30 makes it 21–30. Row 1, column 3: 20 makes it 20–29.',
  ],
])('a 90-ball ticket with row %i, column %i as %j', (r, c, cell, message) => {
  const ticket = STRIP_TICKET.with(r, STRIP_TICKET[r].with(c, cell));
  expect(validateTicket(FORMATS.uk90, ticket).problem?.message).toBe(message);
});

test('a 90-ball ticket uses every column, and an American one leaves its centre free', () => {
  const moved = STRIP_TICKET.with(0, [1, null, 20, 30, null, null, 60, null, 80]);
  moved[1] = moved[1].with(3, 31);
  expect(validateTicket(FORMATS.uk90, moved).problem.message).toMatch(/^Column 5 is empty/);
  expect(validateTicket(FORMATS.us75, TICKET).problem.message).toBe(
    'Row 3, column 3: the centre is free in us75, but holds 38.',
  );
});

test('a Tambola ticket is judged by its own columns', () => {
  const ticket = STRIP_TICKET.map((row) => row.map((cell) => cell && Math.min(90, cell + 1)));
  ticket[2][0] = 10;
  expect(validateTicket(FORMATS.uk90, ticket).value).toEqual(ticket);
  ticket[1][1] = 25;
  expect(validateTicket(FORMATS.uk90, ticket).problem.message).toBe(
    'Row 2, column 2: 25 is outside 11–20.',
  );
});

test('dealt 90-ball tickets need no leniency: their columns run 10–19, and ascend', () => {
  const tickets = dealTickets(FORMATS.uk90, 'strict', 600);
  const columns = tickets.flatMap(({ rows }) =>
    FORMATS.uk90.columns.map((range, c) => ({
      ...range,
      numbers: rows.flatMap((row) => row[c] ?? []),
    })),
  );
  const isStrict = ({ low, high, numbers }) =>
    numbers.every((number, r) => number > (numbers[r - 1] ?? low - 1) && number <= high);
  expect(columns.filter((column) => !isStrict(column))).toEqual([]);
});
