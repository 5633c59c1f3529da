import { describe, expect, test } from 'vitest';
import TICKET from '../../../fixtures/ticket.json';
import { unwrap } from '../../result.ts';
import { dealTickets } from '../tickets/deal.ts';
import { FORMATS } from '../formats.ts';
import { checkTickets } from './check.ts';
import { ticketsAsCsv } from './write.ts';

const GRID = TICKET.join('\n');
const after = (opening) =>
  TICKET.map((row, r) => `${opening.replace('ROW', r + 1)},${row}`).join('\n');
const names = (text) =>
  unwrap(checkTickets(text)).tickets.map(({ name, card }) => card.problem?.message ?? name);

describe.each(Object.values(FORMATS))('$id tickets 11 and 12 keep their labels', (format) => {
  const tickets = dealTickets(format, 'labels', 2, 11);
  const labelled = ['Ticket 11', 'Ticket 12'];
  const lines = (line) =>
    tickets.flatMap(({ serial, rows }) => rows.map((row, r) => line(serial, row, r))).join('\n');

  test.each(['Ticket', 'Card', 'No.', 'Card No', 'ticket_id', '#', 'Lippu', ''])(
    'in a column called %j',
    (name) => {
      expect(names(ticketsAsCsv(format, tickets).replace('serial', name))).toEqual(labelled);
    },
  );

  test('on each row, or on the first', () => {
    const each = lines((serial, row) => `${serial},${row}`);
    expect(names(each)).toEqual(labelled);
    expect(names(each.replaceAll(',', ' '))).toEqual(labelled);
    expect(names(`Card,${format.columns.map((_, c) => `Col ${c + 1}`)}\n${each}`)).toEqual(
      labelled,
    );
    expect(names(lines((serial, row, r) => `${r ? '' : serial},${row}`))).toEqual(labelled);
  });

  test.each([
    'No. @',
    'Strip 2 No. @',
    'Good luck!    No. @',
    '#@',
    '@',
    'Card;@;;',
    'Ticket @ of 90',
  ])('under %j', (heading) => {
    expect(
      names(lines((serial, row, r) => `${r ? '' : `${heading.replace('@', serial)}\n`}${row}`)),
    ).toEqual(labelled);
  });
});

test.each([
  [`Ticket A-017: Mari Maasikas\n${GRID}`, 'Ticket A-017 (Mari Maasikas)'],
  [`Name: Mari\nNo. 4\nGame No. 2\n${GRID}`, 'Ticket 4 (Mari)'],
  [`No. 4,B,I,N,G,O\n${after('')}`, 'Ticket 4'],
  [`Name,B,I,N,G,O\n${after('Anna; Bob')}`, 'Ticket 1 (Anna; Bob)'],
  [`Name,B,I,N,G,O\n${after('"Smith, Anna | Bob"')}`, 'Ticket 1 (Smith, Anna | Bob)'],
  [`No.,Ticket,Player,B,I,N,G,O\n${after('ROW,4,Table 9')}`, 'Ticket 4 (Table 9)'],
  [`No.,Date,B,I,N,G,O\n${after('ROW,2026-12-01')}`, 'Ticket 1'],
  [`Pilet,Nimi,B,I,N,G,O\n${after('4,Mari')}`, 'Ticket 4 (Mari)'],
  [after('4,Mari'), 'Ticket 4 (Mari)'],
  [after('Mari,4'), 'Ticket 4 (Mari)'],
  [`Ticket 4 ${TICKET.flat().join(' ')}`, 'Ticket 4'],
  [`4,"Mari\nMaasikas",${TICKET}`, 'Ticket 4 (Mari Maasikas)'],
  [`A-17,${TICKET}`, 'Ticket A-17'],
  [JSON.stringify({ id: 'x9', name: 'Mari\u001b', grid: TICKET }), 'Ticket x9 (Mari\uFFFD)'],
  [JSON.stringify([{ ticket: 4, rows: TICKET }]), 'Ticket 4'],
  [`Spring fair\n${GRID}`, 'Ticket 1'],
])('a ticket is called what the file calls it (%#)', (text, name) => {
  expect(names(text)).toEqual([name]);
});

test('a different title above each ticket is its holder', () => {
  expect(names(`Mari\n${GRID}\nJüri\n${GRID}`)).toEqual(['Ticket 1 (Mari)', 'Ticket 2 (Jüri)']);
});

test('a place cannot pass for a label', () => {
  expect(names(`Ticket 2\n${GRID}\n${GRID}`)).toEqual([
    'Ticket 2',
    'Ticket without a label, in place 2',
  ]);
});

const remarks = (text) => unwrap(checkTickets(text)).remarks;
const CELLS = ticketsAsCsv(FORMATS.lotto75, []).replace('serial,', '');
/** A table of one ticket a line, with the cells in the place of each `@`. */
const sheet = (header, ...lines) =>
  [header.replace('@', CELLS), ...lines.map((line) => line.replace('@', TICKET))].join('\n');
const above = (...headings) => headings.map((heading) => `${heading}\n${GRID}`).join('\n\n');

test.each([
  [sheet('Ticket code,Paid,@', '35,5,@', '17,10,@')],
  [sheet('No.,Ticket price,@,Ticket code', '1,5,@,35', '2,6,@,17')],
  [sheet('Lippu,Puhelin,@', '35,5551234,@', '17,5559876,@'), 'Lippu'],
  [sheet('Hinta,Lippu,@', '5,35,@', '5,17,@'), 'Lippu'],
  [sheet(',Lippu,@', '0,35,@', '1,17,@'), 'Lippu'],
  ...['Ref', 'Barcode', 'Cartão'].map((word) => [sheet(`@,${word}`, '@,35', '@,17'), word]),
  [`Rivi,Lippu,B,I,N,G,O\n${after('ROW,35')}\n${after('ROW,17')}`, 'Lippu'],
  [above('Bingo card 35 of 100', 'Bingo card 17 of 100')],
  [above('Kevadpidu 2026\nLippu 35', 'Lippu 17'), 'Lippu'],
  [above('Lippu nro 35\nGame 1', 'Lippu nro 17\nGame 2'), 'Lippu nro'],
  [JSON.stringify([35, 17].map((ticketCode) => ({ ticketCode, rows: TICKET })))],
])('labels are found under any word, and a guess is named (%#)', (text, word) => {
  expect(names(text)).toEqual(['Ticket 35', 'Ticket 17']);
  expect(remarks(text)).toEqual(word ? [`Labels were taken from "${word}".`] : []);
});

test('a column that is the same for every ticket is no label', () => {
  const text = sheet('Hinta,@', '5,@', '5,@');
  expect(names(text)).toEqual(['Ticket 1', 'Ticket 2']);
  expect(remarks(text)).toEqual([
    'Tickets are numbered by place, as "Hinta" does not tell the tickets apart.',
  ]);
});

test('unknown labels under their tickets are not given to the next ones', () => {
  const text = [35, 17, 51].map((label) => `${GRID}\nLippu ${label}`).join('\n');
  expect(checkTickets(text).problem.code).toBe('label-below');
});

test.each([
  [sheet('Ticket,First name,Last name,@', '4,Anna,Tamm,@'), 'Ticket 4 (Anna Tamm)'],
  [sheet('Surname,Card holder,Card,@', 'Tamm,Anna,4,@'), 'Ticket 4 (Anna Tamm)'],
  [JSON.stringify({ firstName: 'Anna', last_name: 'Tamm', rows: TICKET }), 'Ticket 1 (Anna Tamm)'],
  [above('Bingo card 35 of 100: Mari'), 'Ticket 35 (Mari)'],
  [above('Lippu 35: Mari'), 'Ticket 35 (Mari)'],
  [above('Kevadpidu 2026'), 'Ticket 1'],
  [JSON.stringify({ 24: TICKET, drawn: [1, 2] }), 'Ticket 24'],
  [JSON.stringify({ tickets: { 'A-7': { name: 'Mari', rows: TICKET } } }), 'Ticket A-7 (Mari)'],
  [JSON.stringify({ Mari: TICKET }), 'Ticket 1 (Mari)'],
])('whole names, headings and keys are kept (%#)', (text, name) => {
  expect(names(text)).toEqual([name]);
});

describe.each(['Sum', 'Mei Sum', 'Total', 'Total Fitness', 'Draw', 'Drawn', 'Balls', 'Called'])(
  'a holder called %s',
  (holder) => {
    test.each(Object.values(FORMATS))('keeps a $id ticket', (format) => {
      const tickets = dealTickets(format, 'holders', 1, 24);
      const [header, line] = ticketsAsCsv(format, tickets).split('\n');
      const { rows } = tickets[0];
      for (const text of [
        `Name,${header}\n${holder},${line}`,
        `${holder},${line}`,
        `${holder},${line}`.replace(/,(?=,|$)/g, ',.').replaceAll(',', ' '),
        rows.map((row) => `${holder},24,${row}`).join('\n'),
        `Ticket 24\n${holder},${rows.join('\n')}`,
        `Ticket 24: ${holder}\n${rows.join('\n')}`,
      ]) {
        expect(names(text)).toEqual([`Ticket 24 (${holder})`]);
        expect(unwrap(checkTickets(text)).drawn).toBeUndefined();
      }
    });

    test('is told of a slip in it', () => {
      expect(names(sheet('Name,@', `${holder},@`).replace(',40,', ',4,'))).toEqual([
        'Row 2 (line 2), column 3: 4 is outside 31–45.',
      ]);
    });
  },
);
