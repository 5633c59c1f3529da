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

  test.each(['Ticket', 'Card', 'No.', 'Card No', 'ticket_id', '#', 'Pilet', ''])(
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
