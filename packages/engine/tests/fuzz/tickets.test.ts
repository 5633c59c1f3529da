import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealTickets } from '../../src/bingo/tickets/deal.ts';
import { checkTickets } from '../../src/bingo/files/check.ts';
import { ticketsAsCsv, ticketsAsText } from '../../src/bingo/files/write.ts';
import { FORMATS } from '../../src/bingo/formats.ts';
import { anyFormat, damaged, forAll, numbersIn, slips, valueOf } from './tools.ts';

const dealt = fc
  .tuple(anyFormat, fc.nat(), fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 40 }))
  .map(([format, seed, count, first]) => ({
    format,
    tickets: dealTickets(format, String(seed), count, first),
  }));

/** Each ticket's serial, with its rows if it is valid. Nothing if the file is refused. */
function read(text, options) {
  return valueOf(checkTickets(text, options))?.tickets.map(({ serial, card }) => ({
    serial,
    rows: valueOf(card)?.rows.map((row) => row.map(({ number }) => number)),
  }));
}

const style = fc.record({
  separator: fc.constantFrom(',', ', ', ';', '\t', ' | ', ' ', '   '),
  end: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
  number: fc.constantFrom('#', '0#', '"#"', '#.0', "'#"),
  blank: fc.constantFrom('', '0', '*', '-', '.', 'FREE'),
  opening: fc.constantFrom('', '\ufeff', 'Kevadpidu 2026\n', 'Game 1 of 3, in the hall\n\n'),
  heading: fc.constantFrom('Ticket #', 'CARD 0#', 'Ticket #:', 'Card No. #', 'Card № #'),
  isOneLine: fc.boolean(),
});

test('every spelling of some tickets gives them, with their serials', () => {
  forAll(fc.tuple(dealt, style), 250, ([{ tickets }, style]) => {
    const { separator, end, number, opening, heading, isOneLine } = style;
    // Spaces alone cannot show where the blanks of a whole ticket are.
    const blank = style.blank || (isOneLine && separator.trim() === '' ? '.' : '');
    const line = (cells) =>
      cells.map((cell) => (cell === null ? blank : number.replace('#', cell))).join(separator);
    const lines = tickets.flatMap(({ serial, rows }) => [
      heading.replace('#', serial),
      ...(isOneLine ? [rows.flat()] : rows).map(line),
    ]);
    expect(read(opening + lines.join(end))).toEqual(tickets);
  });
});

const LAYOUTS = {
  rows: (_, tickets) => tickets.flatMap(({ rows }) => rows).join('\n'),
  lines: (_, tickets) => tickets.map(({ rows }) => rows.flat().join(';')).join('\n'),
  json: (_, tickets) => JSON.stringify(tickets.map(({ rows }) => rows)),
  text: ticketsAsText,
  csv: ticketsAsCsv,
};

test('a slip is reported, or the tickets hold the very numbers that the file does', () => {
  const layout = fc.constantFrom(...Object.keys(LAYOUTS));
  const cases = fc.tuple(dealt, layout, slips(2)).map(([{ format, tickets }, layout, slip]) => {
    const clean = LAYOUTS[layout](format, tickets);
    // A damaged heading is only a title, so the slips are made under it.
    const [, head, body] = /^((?:.*(?:serial|Strip|Ticket|B +I).*\n)*)(.*(?:\n.+)*)/.exec(clean);
    const [first, ...others] = body.split(/(?=\n.*Ticket)/);
    const tail = others.join('') + clean.slice(head.length + body.length);
    return { id: format.id, count: tickets.length, layout, head, typed: slip(first), tail };
  });
  forAll(cases, 600, ({ id, count, layout, head, typed, tail }) => {
    const tickets = read(head + typed + tail, { format: id });
    if (!tickets?.every(({ rows }) => rows)) return;
    expect(tickets).toHaveLength(count);
    const inOrder = (numbers) => numbers.filter(Boolean).sort((a, b) => a - b);
    const plainJson = typed.replace(/[\d.]+e-?\d+/g, Number);
    // A serial that was cut off onto a line of its own is a title too.
    const lines = (layout === 'json' ? [plainJson] : typed.split(/[\r\n]/)).map(numbersIn);
    const held = lines.filter(({ length }) => length > 2).flat();
    const cells = tickets.map(({ rows }) => rows.flat());
    if (layout === 'text') return void expect(inOrder(cells[0])).toEqual(inOrder(held));
    const spare = inOrder(held);
    for (const cell of inOrder(cells.flat()))
      expect(spare.splice(spare.indexOf(cell), 1)).toEqual([cell]);
    const labels = checkTickets(head + typed + tail, { format: id }).value.tickets.map(
      ({ label = '' }) => label,
    );
    expect(labels.flatMap(numbersIn)).toEqual(expect.arrayContaining(spare));
  });
});

test('damaged JSON is reported, or gives the tickets, serials and balls that it holds', () => {
  const tickets = dealTickets(FORMATS.speed30, 'parlour', 2, 7);
  forAll(damaged({ format: 'speed30', drawn: [3, 14, 15], tickets }), 500, (json) => {
    const file = valueOf(checkTickets(JSON.stringify(json)));
    if (!file) return;
    const holds = (part) => numbersIn(JSON.stringify(part));
    expect(file.drawn).toEqual(json.drawn == null ? undefined : holds(json.drawn));
    const items = [json.tickets].flat();
    for (const [index, { serial, rows }] of read(JSON.stringify(json)).entries()) {
      if (!rows) continue;
      // The list of tickets may have been replaced by the rows of one.
      const item = items[index].length === 3 && !items[index][0].length ? items : items[index];
      expect(rows.flat()).toEqual(holds(item.rows ?? item).filter(Boolean));
      const isNumber = /^"?-?\d{1,9}"?$/.test(JSON.stringify(item.serial));
      expect(isNumber ? [Number(item.serial)] : [index + 1, ...holds(item.serial ?? 0)]).toContain(
        serial,
      );
    }
  });
});
