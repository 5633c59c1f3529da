import { say } from '@parlour/messages';
import { LANGUAGE_CODES, PSEUDO } from '@parlour/messages/languages';
import { loadLanguage } from '@parlour/messages/load';
import { afterEach, describe, expect, test } from 'vitest';
import TICKET from '../../../fixtures/ticket.json';
import { unwrap } from '../../result.ts';
import { FORMATS } from '../formats.ts';
import { dealTickets } from '../tickets/deal.ts';
import { parseSerial, parseSerials } from '../tickets/serials.ts';
import { formatTicket } from '../tickets/ticket.ts';
import { checkTickets } from './check.ts';
import { summariseCheck } from './summary.ts';
import { ticketsAsText } from './write.ts';

afterEach(() => loadLanguage('en'));

const GRID = TICKET.join('\n');
const SPACED = GRID.replaceAll(',', ' ');
const under = (header, opening) =>
  [header, ...TICKET.map((row, r) => `${opening.replace('ROW', r + 1)},${row}`)].join('\n');

test.each([
  [(word) => GRID.replace('38', word), 'FREE', 'VABA', 'Libre'],
  [(words) => SPACED.replace('38', words), 'free space', 'vaba ruut', 'Casilla libre'],
  [(words) => `${words} 17: Mari\n${GRID}`, 'Ticket', 'Pilet', 'Kaart nr', 'Cartón', 'CARTON Nº'],
  [(words) => `Fiesta ${words} 17\n${GRID}`, 'No.', 'Nr', 'N.º', 'nº', 'boleto'],
  [(words) => `No. 4\n${words} 2\n${GRID}`, 'Game No.', 'Mäng nr', 'Õhtu nr', 'Partida n.º'],
  [(words) => `${words} 100\n${GRID}`, 'Card 35 of', 'Kaart 35 /', 'Cartón 35 de'],
  [(word) => `${word}: Mari\n${GRID}`, 'Name', 'Nimi', 'Nombre'],
  [
    (names) => under(`${names},B,I,N,G,O`, 'ROW,5,17,Mari,Tamm'),
    'Row,Price,Card number,First name,Last name',
    'Rida,Hind,Kaardi number,Eesnimi,Perekonnanimi',
    'Fila,Precio,Número de cartón,Nombre,Apellidos',
  ],
  [
    (word) => under(`Card,${[1, 2, 3, 4, 5].map((c) => `${word} ${c}`)}`, '17'),
    'Column',
    'Veerg',
    'Columna',
  ],
  [(words) => `${GRID}\n${words}: 1, 75`, 'Drawn', 'Loositud', 'Cantadas', 'Números ganadores'],
  [(word) => `${GRID}\n${word},35,109,188,253,339`, 'Total', 'Kokku', 'Suma'],
])('Estonian and Spanish words are read as their English twin is (%#)', (file, twin, ...words) => {
  const expected = unwrap(checkTickets(file(twin)));
  expect(expected.tickets).toMatchObject([{ card: { ok: true } }]);
  for (const word of words) expect(checkTickets(file(word)).value, word).toEqual(expected);
});

describe.each([...LANGUAGE_CODES, PSEUDO])('tickets written in %s', (language) => {
  test.each(Object.values(FORMATS))('are read back as $id', async (format) => {
    await loadLanguage(language);
    const dealt = dealTickets(format, 'words', 3, 5);
    const file = unwrap(checkTickets(ticketsAsText(format, dealt, say)));
    const read = file.tickets.map(({ serial, card }) => ({
      serial,
      rows: card.value.rows.map((row) => row.map(({ number }) => number)),
    }));
    expect([file.format, read]).toEqual([format.id, dealt]);
  });
});

test('a longer word for the free cell widens every column', async () => {
  await loadLanguage('es');
  const rows = TICKET.with(2, TICKET[2].with(2, null));
  expect(formatTicket(FORMATS.us75, rows, [40], say).split('\n').slice(2, 4)).toEqual([
    '  10    16   [40]   50    67',
    '   5    20  LIBRE   48    61',
  ]);
});

test('serials are read as a card or a person writes them', () => {
  expect(['Nr 7', 'nr. 7', 'N.º 7', 'nº7'].map((text) => parseSerial(text).value)).toEqual([
    7, 7, 7, 7,
  ]);
  for (const text of ['1 kuni 80', '1 a 80', '1 al 80']) {
    expect(parseSerials(text).value).toEqual([[1, 80]]);
  }
});

test.each([
  ['et', 'Loeti 2 piletit formaadis lotto75: 1 korras, 1 vigane; 4 palli järel on 1 võitja.'],
  ['es', '2 cartones leídos como lotto75: 1 válido, 1 no válido; 1 ganador tras 4 bolas.'],
])('a check is summed up in %s', async (language, summary) => {
  await loadLanguage(language);
  const file = checkTickets(`${GRID}\n${GRID.replace('75', '76')}`, { drawn: '1 75 15 66' });
  expect(say(summariseCheck(file.value))).toBe(summary);
});
