import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import TICKET from '../../../fixtures/ticket.json';
import { decodeText } from '../../decode.ts';
import { unwrap } from '../../result.ts';
import { byPrize } from '../tickets/card.ts';
import { dealTickets } from '../tickets/deal.ts';
import { FORMATS } from '../formats.ts';
import { formatTicket } from '../tickets/ticket.ts';
import { checkTickets } from './check.ts';
import { ticketsAsCsv, ticketsAsText } from './write.ts';

const table = (rows, separator = ',', end = '\n') =>
  rows.map((row) => row.join(separator)).join(end);
const byLetter = (list) => Object.fromEntries(list.map((item, c) => ['BINGO'[c], item]));
const CLEAN = table(TICKET);
const FREE_TICKET = TICKET.with(2, TICKET[2].with(2, null));

/** Each ticket's rows or problem, or the problem with the whole file. */
function read(text, options) {
  const file = checkTickets(text, options);
  if (!file.ok) return file.problem.message;
  return file.value.tickets.map(({ card }) =>
    card.ok ? card.value.rows.map((row) => row.map(({ number }) => number)) : card.problem.message,
  );
}

test.each([
  ['a header', `B,I,N,G,O\n${CLEAN}\n`],
  [
    'a spreadsheet',
    `\uFEFFKevadpidu õhtu 2026;;;;\r\n;;;;\r\nb;i;n;g;o\r\n${table(TICKET, ';', '\r\n')}\r\n;;;;\r\n`,
  ],
  [
    'margins',
    table(
      TICKET.map((row) => ['', ...row, '', '']),
      '\t',
    ),
  ],
  ['quotes', `"Game 1 of 3, in\nthe hall"\n${CLEAN.replace(/\d+/g, '"$&"')}`],
  ['quotes between spaces', table(TICKET, ' , ').replace(/\d+/g, '"$&"')],
  ['typing', table(TICKET, '  ', '\n\n').replace(/\b\d\b/g, '0$&')],
  ['old line ends and decimals', table(TICKET, '.0, ', '\r')],
  [
    'Markdown',
    `|B|I|N|G|O|\n|-|-|-|-|-|\n${table(
      TICKET.map((row) => ['', ...row, '']),
      ' | ',
    )}`,
  ],
  ['columns in another order', `O,G,N,I,B\n${table(TICKET.map((row) => row.toReversed()))}`],
  [
    'a column of notes',
    `Row,B,I,N,G,O,Note\n${table(TICKET.map((row, r) => [r + 1, ...row, 'seen']))}`,
  ],
  ['a header that is out of line', `,B,I,N,G,O\n${table(TICKET.map((row) => [...row, '']))}`],
  [
    'letters',
    table(
      TICKET.map((row) => row.map((cell, c) => 'BINGO'[c] + cell)),
      ' ',
    ),
  ],
  [
    'an index',
    table(
      TICKET.map((row, r) => [r + 1, ...row]),
      ' ',
    ),
  ],
  ['an index under no name', `,B,I,N,G,O\n${table(TICKET.map((row, r) => [r, ...row]))}`],
  ['numbered columns and rows', `,0,1,2,3,4\n${table(TICKET.map((row, r) => [r, ...row]))}`],
  ['decimal commas', table(TICKET, ';').replace(/\d+/g, '$&,00')],
  ['a total', `${CLEAN}\nTotal,35,109,188,253,339`],
  ['JSON in a fence', `// Friday\n\`\`\`json\n${JSON.stringify(TICKET)}\n\`\`\``],
  ['JSON by column', JSON.stringify(byLetter(TICKET.map((_, c) => TICKET.map((row) => row[c]))))],
  ['JSON rows by letter', JSON.stringify({ card: TICKET.map(byLetter) })],
  ['one line', TICKET.flat().join(' ')],
  ['a marked print', formatTicket(FORMATS.lotto75, TICKET, [1, 38])],
  ['JSON', JSON.stringify(TICKET, null, 2)],
  ['JSON with quoted numbers', JSON.stringify({ ticket: TICKET.map((row) => row.map(String)) })],
])('%s gives the clean result', (_, text) => {
  expect(read(text)).toEqual([TICKET]);
});

test.each(['csv', 'json', 'txt'])(
  'a series printed as %s by the first release is frozen',
  (kind) => {
    const text = readFileSync(new URL(`../../../fixtures/series.${kind}`, import.meta.url), 'utf8');
    expect(read(text)).toEqual(dealTickets(FORMATS.uk90, '7k2m9qx4', 2).map(({ rows }) => rows));
  },
);

test.each(['FREE', 'Free space', 'FS', '', '*', '0'])(
  '%j in the centre makes an American ticket',
  (word) => {
    expect(read(CLEAN.replace('38', word))).toEqual([FREE_TICKET]);
    expect(read(table(TICKET, ' ').replace('38', word), { format: 'us75' })).toEqual([FREE_TICKET]);
  },
);

describe.each(Object.values(FORMATS))('$id', (format) => {
  const tickets = dealTickets(format, 'files', 70, 5);
  const rows = tickets.map((ticket) => ticket.rows);

  test.each([
    ['text', ticketsAsText(format, tickets)],
    ['CSV', ticketsAsCsv(format, tickets)],
    ['JSON', JSON.stringify({ format: format.id, tickets })],
  ])('is recognised and read back from its own %s', (_, text) => {
    expect(read(text)).toEqual(rows);
    expect(unwrap(checkTickets(text)).tickets[0].serial).toBe(5);
  });

  test('is read from its own CSV after a spreadsheet has moved and added columns', () => {
    const lines = ticketsAsCsv(format, tickets).split('\n');
    const moved = lines.map((line, at) => [
      at ? 'Table 4' : 'Player',
      ...line.split(',').reverse(),
    ]);
    expect(read(table(moved))).toEqual(rows);
    expect(unwrap(checkTickets(table(moved))).tickets[0].serial).toBe(5);
    const lost = moved[0][1];
    expect(read(table(moved.map((fields) => fields.toSpliced(1, 1))))).toBe(
      `Line 1: the header needs one column ${lost}.`,
    );
  });

  test.each([
    [2, []],
    [2, ['']],
    [3, ['', '']],
    [5, ['']],
  ])('%i abreast, with the gap %j, are said to be so', (count, gap) => {
    const abreast = rows[0].map((_, r) =>
      rows.slice(0, count).flatMap((ticket) => [...ticket[r], ...gap]),
    );
    expect(read(table(abreast))).toBe(
      'Line 1 has tickets side by side; put them one below the other.',
    );
  });

  test.each([',', ' '])('is read from bare rows separated by %j', (separator) => {
    // Without its blanks, a 20 could stand in either of two columns.
    const options = format.id === 'tambola' && separator === ' ' ? { format: format.id } : {};
    expect(read(table(rows.flat(), separator), options)).toEqual(rows);
    expect(read(table(rows[0], separator), options)).toEqual([rows[0]]);
  });

  test('a slip of one character is reported, or gives a ticket that differs only there', () => {
    const text = table(rows.slice(0, 2).flat());
    const places = [...text.matchAll(/\d/g)].map(({ index }) => index);
    const property = fc.property(
      fc.constantFrom(...places),
      fc.constantFrom(...'Olx7, \n'),
      (at, key) => {
        const result = read(text.slice(0, at) + key + text.slice(at + 1), { format: format.id });
        if (typeof result === 'string') return void expect(result).toMatch(/line \d/i);
        expect(result).toHaveLength(2);
        const problem = result.find((ticket) => typeof ticket === 'string');
        if (problem) return void expect(problem).toMatch(/line \d|^Column \d is empty/);
        const before = rows.slice(0, 2).flat(2);
        expect(
          result.flat(2).filter((cell, index) => cell !== before[index]).length,
        ).toBeLessThanOrEqual(2);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test.each([
  [CLEAN.replace('40', '4O'), 'Line 2: "4O" is not a number.'],
  [CLEAN.replace('1,30', 'l,3O'), 'Line 1: "l" is not a number.'],
  [`Title\n${CLEAN.replace('40', '400')}`, ['Row 2 (line 3), column 3: 400 is outside 31–45.']],
  [CLEAN.replace(',40', ''), ['Row 2 (line 2) has 4 cells; it needs 5.']],
  [table(TICKET.slice(1)), 'The ticket from line 1 has 4 rows of 5.'],
  [
    [CLEAN.trim(), table(TICKET.slice(1)).trim(), CLEAN].join('\n\n'),
    'The ticket from line 7 has 4 rows of 5.',
  ],
  [
    CLEAN.replace('5,20,38,48,61', 'five twenty'),
    'The ticket from line 1 has 2 rows of 5 before line 3, where "five twenty" is not a row of numbers.',
  ],
  [
    table(TICKET.map((_, c) => TICKET.map((row) => row[c]))),
    ['Rows and columns look swapped: each row holds the numbers of a column.'],
  ],
  [
    `${TICKET}\n"${TICKET}`,
    'Line 2 cannot be split into cells; check its quotes, and use one separator throughout.',
  ],
  [`${TICKET}`.replace(',38', ';38'), 'Line 1: "20;38" is not a number.'],
  [
    `${CLEAN}\n35,109,188,253,339`,
    'The ticket from line 6 has 1 row of 5; if it is a draw or a total, begin it with "Drawn:" or "Total".',
  ],
  [`Drawn: 1 2\n${CLEAN}\nDrawn: 3`, 'Line 7 gives a second draw; keep one.'],
  [
    `${CLEAN}\nNo. 4\n${CLEAN}\nNo. 5`,
    'Line 12, "No. 5", has no ticket under it; put each label above its ticket.',
  ],
  [
    `Card,B,I,N,G,O\n${table(TICKET.map((row, r) => [r < 4 ? 8 : 9, ...row]))}`,
    'The ticket from line 2 has rows labelled "8" and "9".',
  ],
  [
    JSON.stringify(byLetter(Array(5).fill(Array(26).fill(1)))),
    ['A ticket is a list of rows, and each row a list of numbers.'],
  ],
  ['%PDF-1.3', 'The file is a PDF; copy its text, and check that.'],
  [JSON.stringify({ ticket: TICKET, drawn: [[1]] }), 'The part "drawn" must be a list of balls.'],
  [' \n', 'The file is empty.'],
  ['Dear diary', 'No ticket was found; a ticket is rows of numbers, a row a line.'],
  [
    '\n[[1, 2],\n[3 4]]',
    'The file is not valid JSON near line 3; check its commas, quotes and brackets.',
  ],
  [
    '[[1, 2],\n[3, FREE]]',
    'The file is not valid JSON near line 2; check its commas, quotes and brackets.',
  ],
  [JSON.stringify(Array(10_001).fill([[]])), 'A file may hold up to 10,000 tickets.'],
  ['1,'.repeat(1001), 'Line 1 is over 2,000 characters long.'],
  ['a\n'.repeat(200_001), 'A file may hold up to 200,000 lines.'],
  ['1'.repeat(9e6), 'Tickets may take up to 8 MiB.'],
])('a fault is named (%#)', (text, fault) => {
  expect(read(text)).toEqual(fault);
});

test.each([
  `Ticket 7\n${TICKET}`,
  `Ticket 7: Mari\n${CLEAN}`,
  `Card No. 7\n${CLEAN}`,
  JSON.stringify({ serial: '7', rows: TICKET }),
])('a ticket keeps the serial that it is given (%#)', (text) => {
  expect(unwrap(checkTickets(text)).tickets[0].serial).toBe(7);
});

test('tickets are judged against the given balls, or else those in the file', () => {
  const text = JSON.stringify({ ticket: TICKET, drawn: [1, 75, 15, 66] });
  const needs = (options) =>
    byPrize(unwrap(checkTickets(text, options)).tickets[0].card.value, 'needs');
  expect(needs({}).corners).toEqual([]);
  expect(needs({ drawn: '1 75, 15' }).corners).toEqual([66]);
  expect(needs({ pattern: 'line' })).toEqual({ line: [30, 34, 55] });
  const typed = JSON.stringify({ ticket: TICKET, drawn: '1, 75' });
  expect(unwrap(checkTickets(typed)).drawn).toEqual([1, 75]);
  const played = JSON.stringify({ ticket: TICKET, drawn: [1], pattern: 'line' });
  expect(unwrap(checkTickets(played)).tickets[0].card.value.prizes).toMatchObject([{ id: 'line' }]);
  expect(read(text, { drawn: '1 76' })).toMatch(/from 1 to 75, not "76"/);
});

test('columns under letters may leave out the free centre', () => {
  const columns = TICKET.map((_, c) => FREE_TICKET.flatMap((row) => row[c] ?? []));
  expect(read(JSON.stringify([byLetter(columns), byLetter(columns)]))).toEqual([
    FREE_TICKET,
    FREE_TICKET,
  ]);
});

test("Tambola's columns choose its prizes only when its format is named", () => {
  const text = '10 20 35 60 81\n4 11 30 50 80\n17 40 44 70 90';
  const judged = (format) => unwrap(checkTickets(text, { format, drawn: '10 81 17 90' }));
  expect(judged(undefined)).toMatchObject({
    format: 'uk90',
    remarks: [expect.stringContaining('choose the format tambola')],
  });
  expect(judged('tambola').tickets[0].card.value.prizes.slice(0, 2)).toMatchObject([
    { id: 'early-five', needsAny: 1 },
    { id: 'corners', wonAt: 4 },
  ]);
  const british = ticketsAsCsv(FORMATS.uk90, dealTickets(FORMATS.uk90, 'parlour', 1));
  const { tickets } = unwrap(checkTickets(british, { format: 'tambola' }));
  expect(tickets[0].card.problem.message).toMatch(/column 2: 10 is outside 11–20/);
});

test('a Tambola ticket typed without its blanks finds its columns', () => {
  expect(read('10 20 35 60 81\n4 11 30 50 80\n17 40 44 70 90')).toEqual([
    [
      [10, 20, null, 35, null, 60, null, null, 81],
      [4, 11, 30, null, 50, null, null, 80, null],
      [null, 17, null, 40, 44, null, 70, null, 90],
    ],
  ]);
});

test.each([
  [`${CLEAN}\n\n9 1 75 15 2 66 40`, ['Line 7 was taken for drawn balls.']],
  [`9,1,75,15,2,66,40\n${CLEAN}`, ['Line 1 was taken for drawn balls.']],
  [`${CLEAN}\nDrawn: 9, 1, 75, 15, 2, 66, 40`, []],
  [`Called B9 B1 O75 B15 B2 O66 N40\n${CLEAN}`, []],
])('a line of balls is the draw (%#)', (text, remarks) => {
  expect(unwrap(checkTickets(text))).toMatchObject({
    format: 'lotto75',
    drawn: [9, 1, 75, 15, 2, 66, 40],
    remarks,
  });
  expect(read(text)).toEqual([TICKET]);
});

test.each([
  [`${CLEAN}\nTotal,35,109,188,253,339`, {}, /^The numbers on line 6 were passed over/],
  [`${CLEAN}\nspare one: 3 9 27 if it is ever needed`, {}, /^The numbers on line 6 were passed/],
  [`Card 4\n${CLEAN}\nCard 4\n${CLEAN}`, {}, /^More than one ticket has the label "4"/],
  [CLEAN.replace('38', ''), {}, /^Judged as us75 only because the centre is empty/],
  [table(TICKET, ' ').replace('38', ''), {}, /^Judged as us75 only because/],
  [CLEAN.replace('38', ''), { format: 'us75' }, /^$/],
  [CLEAN.replace('38', 'FREE'), {}, /^$/],
  [`Drawn: 3\n${CLEAN}`, { drawn: '4' }, /in place of the file's own/],
  [JSON.stringify({ ticket: TICKET, second: TICKET }), {}, /^The part "second" was passed over/],
])('what is assumed, passed over or odd gets a remark (%#)', (text, options, remark) => {
  expect(unwrap(checkTickets(text, options)).remarks.join()).toMatch(remark);
});

describe('files written by a spreadsheet', () => {
  const open = (name) =>
    decodeText(readFileSync(new URL(`../../../fixtures/spreadsheets/${name}`, import.meta.url)));

  test.each([
    ['commas.csv', 'Zoé'],
    ['decimal-commas.csv', 'Zoé'],
    ['unicode.txt', 'Zoé'],
    ['windows-1252.csv', 'Zo\uFFFD'],
  ])('%s gives the tickets, with their labels and holders', (file, holder) => {
    expect(read(open(file))).toEqual(
      dealTickets(FORMATS.lotto75, 'fair', 2, 17).map(({ rows }) => rows),
    );
    expect(unwrap(checkTickets(open(file))).tickets.map(({ name }) => name)).toEqual([
      'Ticket 17 (Anna; Bob)',
      `Ticket 18 (${holder})`,
    ]);
  });

  test('a workbook is said to be one', () => {
    expect(read(open('workbook.xlsx'))).toMatch(/^The file is a workbook.*save it as CSV/);
  });
});

test.each(['3 18 33', '3 18 33 48', '3 18 33 70 48'])(
  '%s after an empty line is the draw',
  (line) => {
    expect(unwrap(checkTickets(`${CLEAN}\n\n${line}`))).toMatchObject({
      format: 'lotto75',
      drawn: line.split(' ').map(Number),
      tickets: [{ card: { ok: true } }],
      remarks: ['Line 7 was taken for drawn balls.'],
    });
  },
);

test.each(['3 18 33', '\n3 18 33 48 63'])('%j may be a row, so it is asked about', (line) => {
  expect(read(`${CLEAN}\n${line}`)).toMatch(/has 1 row of 5; if it is a draw/);
});

test('a draw that could be a row stays the draw beside a whole ticket', () => {
  const draw = 'Drawn: 3 18 32 47 63';
  for (const text of [`${draw}\n${CLEAN}`, `${CLEAN}\n${draw}`]) {
    expect(read(text)).toEqual([TICKET]);
    expect(unwrap(checkTickets(text)).drawn).toEqual([3, 18, 32, 47, 63]);
  }
});

test('JSON without a ticket is refused as JSON', () => {
  expect(read('{"balls": [1, 2]}')).toMatch(/^The JSON has no ticket/);
});

const GRID_JSON = JSON.stringify(TICKET);

test.each([
  [`{\n"7": ${GRID_JSON},\n"8": ${GRID_JSON},\n"7": ${GRID_JSON}\n}`, 4, '7'],
  [`{"tickets": {"Mari": {"rows": ${GRID_JSON}},\n"Mari" : {"rows": ${GRID_JSON}}}}`, 2, 'Mari'],
  [`# Sold\n{"7": ${GRID_JSON}, "\\u0037": ${GRID_JSON}}`, 2, '7'],
  [`{"tickets": [${GRID_JSON}], "tickets": [${GRID_JSON}]}`, 1, 'tickets'],
])('JSON that repeats a key is refused, since a ticket would be lost (%#)', (text, line, key) => {
  expect(checkTickets(text).problem).toMatchObject({
    code: 'repeated-key',
    message: `Line ${line} repeats the key "${key}", so the first would be lost; rename or remove one.`,
  });
});

test.each([
  [{ tickets: { 7: TICKET }, cards: { 8: TICKET } }, 'cards'],
  [{ Anna: TICKET, Bob: '1 2 3' }, 'Bob'],
])('a part of some JSON that may hold a ticket is not passed over in silence (%#)', (json, key) => {
  expect(checkTickets(JSON.stringify(json)).value.remarks).toEqual([
    `The part "${key}" was passed over.`,
  ]);
});

test('a key may come again in another object, or inside a text', () => {
  const names = ['name', '}"name": {\\'];
  const text = JSON.stringify({
    7: { name: names[0], rows: TICKET },
    8: { name: names[1], rows: TICKET },
    name: 'Fair',
  });
  const { tickets } = checkTickets(text).value;
  expect(tickets.map(({ serial, holder, card }) => [serial, holder, card.ok])).toEqual([
    [7, names[0], true],
    [8, names[1], true],
  ]);
});
