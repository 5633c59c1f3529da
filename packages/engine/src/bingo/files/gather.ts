import { figure, list, phrase, type Phrase } from '@parlour/messages';
import { fail, type Failure } from '../../result.ts';
import { quoted } from '../../words.ts';
import type { Format } from '../formats.ts';
import { hasCell } from '../patterns/pattern.ts';
import { countNumbers } from './fields.ts';
import type { Found, Reading } from './tags.ts';
import { cutIntoRows, fitOf, fitRows, keepsToColumns, numbersIn } from './grid.ts';
import { nameTickets, type Block } from './labels.ts';
import type { Line, Row, Words } from './lines.ts';

/** Short of 1, so that a ticket with a slip in it is still reported as one. */
const FIT_OF_TICKET = 0.85;
const MOST_LINES_LISTED = 5;

/**
 * Reads lines as a format's tickets, each some headings and then its rows. Words may stand only
 * between tickets, and no row may be left over, so a row taken for a heading is never lost.
 */
export function gatherTickets(format: Format, file: readonly Line[]): Reading {
  const settled = preferTickets(format, file);
  const bareDraw = findBareDraw(format, settled);
  const lines = settled.filter((line) => line !== bareDraw);
  const blocks: Block[] = [];
  let open: Block = { headings: [], rows: [] };
  let failure: Failure | undefined;
  const close = (): void => {
    blocks.push(open);
    open = { headings: [], rows: [] };
  };
  for (const [at, line] of lines.entries()) {
    const isWhole = line.kind === 'row' && holdsTicket(format, line);
    if (open.rows.length > 0 && (isWhole || line.kind !== 'row')) {
      failure ??= cutShort(format, lines.slice(0, at), line);
      close();
    }
    if (line.kind === 'heading') open.headings.push(line);
    if (line.kind === 'row') open.rows.push(line);
    if (isWhole || open.rows.length === format.rows) close();
  }
  if (open.rows.length > 0) {
    failure ??= cutShort(format, lines);
    close();
  }
  const tickets = blocks.map(({ rows }) => readRows(format, rows));
  const names = nameTickets(blocks, tickets, open.headings);
  const draws = lines.filter((line): line is Words => line.kind === 'draw');
  return {
    tickets: tickets.map((ticket, at) => ({ ...ticket, ...names.tags[at] })),
    drawn: draws[0]?.text ?? bareDraw?.cells,
    remarks: [
      ...(bareDraw ? [phrase('file.taken-for-draw', { line: bareDraw.number })] : []),
      ...passedOver(format, lines),
      ...names.remarks,
    ],
    failure: failure ?? names.failure ?? secondDraw(draws),
  };
}

function holdsTicket({ perRow, columns }: Format, { cells }: Row): boolean {
  return cells.filter((cell) => cell !== null).length > 2 * (perRow ?? columns.length);
}

/** Lines that make a ticket are its rows, though they open like a draw or a total. */
function preferTickets(format: Format, file: readonly Line[]): Line[] {
  const lines = [...file];
  for (const [at, line] of lines.entries()) {
    if (line.kind === 'row' || !line.asRow) continue;
    const { asRow } = line;
    const size = holdsTicket(format, asRow) ? 1 : format.rows;
    let end = at + 1;
    while (lines[end]?.kind === 'row') end++;
    const isAboveGrids = size > 1 && end > at + 1 && (end - at - 1) % size === 0;
    const rows = lines.slice(at, at + size).flatMap((next) => {
      if (next.kind === 'row') return next;
      return next.asRow && next.asRow.holder === asRow.holder ? next.asRow : [];
    });
    if (isAboveGrids || rows.length < size) continue;
    if (fitOf(format, [readRows(format, rows).rows]) < FIT_OF_TICKET) continue;
    lines.splice(at, size, ...rows);
  }
  return lines;
}

/** A first or last line of balls beside whole grids: too long for a row, or set apart and unlike one. */
function findBareDraw(format: Format, file: readonly Line[]): Row | undefined {
  const rows = file.filter((line) => line.kind === 'row');
  if (rows.length < 2 || (rows.length - 1) % format.rows > 0) return undefined;
  const long = rows.filter(({ cells }) => numbersIn(cells).length > format.columns.length + 1);
  const isDraw = (row: Row, beside: Row): boolean => {
    const balls = numbersIn(row.cells);
    if (balls.length < row.cells.length || long.some((other) => other !== row)) return false;
    if (long.length > 0) return !keepsToColumns(format, balls);
    const isApart = Math.abs(row.number - beside.number) > 1 && !row.label && !row.holder;
    const areBalls = balls.every((ball) => ball <= format.columns.at(-1)!.high);
    return isApart && areBalls && fitOf(format, [fitRows(format, [balls])]) < 1;
  };
  if (isDraw(rows.at(-1)!, rows.at(-2)!)) return rows.at(-1);
  return isDraw(rows[0]!, rows[1]!) ? rows[0] : undefined;
}

function readRows(format: Format, rows: readonly Row[]): Found {
  return holdsTicket(format, rows[0]!) ? readLine(format, rows[0]!) : readGrid(format, rows);
}

/** A ticket on one line: every cell, perhaps after its label. */
function readLine(format: Format, row: Row): Found {
  const size = format.columns.length * format.rows;
  const { cells, fields, number } = row;
  const hasLabel = cells.length > size && (format.perRow !== undefined || cells[size] !== null);
  return {
    rows: cutIntoRows(format, cells.slice(Number(hasLabel))),
    lines: Array<number>(format.rows).fill(number),
    label: hasLabel && cells[0] !== null ? fields[0] : undefined,
    hasSign: hasSign(row),
  };
}

/** A ticket with a row a line, perhaps after a column that repeats its label or counts its rows. */
function readGrid(format: Format, rows: readonly Row[]): Found {
  const width = format.columns.length;
  const start = Math.min(...rows.map(({ cells }) => cells.findIndex((cell) => cell !== null)));
  const leads = rows.map(({ cells }) => cells[start] ?? null);
  const isFullWithout = ({ cells }: Row, r: number): boolean => {
    const inRow = format.columns.filter((_, c) => !hasCell(format.free, r * width + c)).length;
    const numbers = numbersIn(cells.slice(start + 1));
    return cells.length !== inRow && numbers.length === (format.perRow ?? inRow);
  };
  const isLabel = new Set(leads.filter((lead) => lead !== null)).size === 1;
  const isIndex = leads.every((lead, r) => lead === leads[0]! + r);
  const hasLead = (isLabel || isIndex) && rows.every(isFullWithout);
  const grid = rows.map(({ cells }) => cells.slice(hasLead ? start + 1 : 0));
  return {
    rows: fitRows(format, grid),
    lines: rows.map(({ number }) => number),
    label: hasLead && isLabel ? rows.find(({ cells }) => cells[start])?.fields[start] : undefined,
    hasSign: rows.some(hasSign),
  };
}

function hasSign({ cells, fields }: Row): boolean {
  return cells.some((cell, index) => !cell && fields[index] !== '');
}

function passedOver(format: Format, lines: readonly Line[]): Phrase[] {
  const numbers = lines
    .filter((line): line is Words => line.kind !== 'row' && line.kind !== 'draw')
    // A printed card's own numbers stand beside its format: "90 bolas (uk90) Tira 3 N.º 17".
    .filter(({ text }) => !text.includes(`(${format.id})`))
    .filter(({ text }) => countNumbers(text.split(/[\s,;|"]+/)) >= 3)
    .map(({ number }) => figure(number));
  if (numbers.length === 0) return [];
  const more = numbers.splice(MOST_LINES_LISTED).length;
  const named = list([...numbers, more > 0 && phrase('file.more-lines', { count: more })]);
  return [phrase('file.lines-passed-over', { count: numbers.length, lines: named })];
}

function cutShort(format: Format, before: readonly Line[], next?: Line): Failure {
  const section = before
    .slice(before.findLastIndex((line) => line.kind !== 'row' || holdsTicket(format, line)) + 1)
    .map(({ number }) => number);
  // Where empty lines set the tickets apart, the short one need not be the last.
  const runs: number[][] = [];
  for (const [index, line] of section.entries()) {
    if (section[index - 1] !== line - 1) runs.push([]);
    runs.at(-1)!.push(line);
  }
  const odd = runs.filter(({ length }) => length % format.rows > 0);
  const lines = (odd.length === 1 ? odd[0]! : section).slice(-(section.length % format.rows));
  const ticket = { line: lines[0]!, wanted: format.rows };
  const count = lines.length;
  if (next && next.kind !== 'row' && lines.at(-1) === section.at(-1)) {
    const stop = { next: next.number, given: quoted(next.text) };
    return fail('cut-short', phrase('file.cut-short-by-words', { ...ticket, count, ...stop }));
  }
  if (count === 1) return fail('cut-short', phrase('file.lone-row', ticket));
  return fail('cut-short', phrase('file.cut-short', { ...ticket, count }));
}

function secondDraw(draws: readonly Words[]): Failure | undefined {
  const other = draws.find(({ text }) => text !== draws[0]!.text);
  if (!other) return undefined;
  return fail('two-draws', phrase('file.second-draw', { line: other.number }));
}
