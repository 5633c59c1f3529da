import { expect, test } from 'vitest';
import TICKET from '../../fixtures/ticket.json';
import { byPrize } from './card.ts';
import { checkTicket, readTickets } from './check.ts';
import { FORMATS } from './formats.ts';

test.each([
  ['one ticket', TICKET, [TICKET]],
  ['a list', [TICKET, TICKET], [TICKET, TICKET]],
  ['a list with a bad entry', [TICKET, 7], [TICKET, 7]],
  ['the output of `bingo`', { ticket: TICKET, drawn: [] }, [TICKET]],
  [
    'the output of `bingo tickets`',
    { seed: 'x', tickets: [{ serial: 1, rows: TICKET }] },
    [TICKET],
  ],
])('reads %s', (_, json, tickets) => {
  expect(readTickets(JSON.stringify(json, null, 2).replaceAll('\n', '\r\n')).value).toEqual(
    tickets,
  );
});

test.each([
  [' \n', 'The file is empty.'],
  ['[[1, 2', 'The file is not valid JSON: '],
  ['{"tickets": 100}', 'The file holds no ticket; a ticket is a list of rows of numbers.'],
  [JSON.stringify(Array(10_001).fill([[]])), 'A file may hold up to 10,000 tickets.'],
])('a file without usable tickets is refused (%#)', (text, message) => {
  expect(readTickets(text).problem.message).toContain(message);
});

test('a ticket is judged only if it is valid', () => {
  const corners = [1, 75, 15, 66];
  expect(byPrize(checkTicket(FORMATS.lotto75, TICKET, corners).value.card, 'won').corners).toBe(
    true,
  );
  expect(checkTicket(FORMATS.lotto75, TICKET.slice(1), corners).problem.code).toBe('wrong-shape');
});
