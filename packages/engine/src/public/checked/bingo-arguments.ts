import { list, phrase } from '@parlour/messages';
import { FORMATS, parseFormat, type Format, type FormatId } from '../../bingo/formats.ts';
import { parsePattern } from '../../bingo/patterns/parse.ts';
import type { Pattern } from '../../bingo/patterns/pattern.ts';
import type { Ticket } from '../../bingo/tickets/ticket.ts';
import { unwrap } from '../../result.ts';
import { quoted } from '../../words.ts';
import { countOf, listOf, refuse, reject } from './arguments.ts';

/** A format, or its id. */
export type GivenFormat = Format | FormatId;

const ALL_FORMATS = Object.values(FORMATS);

/** The formats that each pattern suits. Reading it again for every ticket would be slow. */
const suited = new WeakMap<Pattern, readonly Format[]>();

export function formatFrom(input: unknown): Format {
  if (typeof input === 'string') return unwrap(parseFormat(input));
  const isFormat = Array.isArray((input as Partial<Format> | undefined)?.columns);
  if (isFormat) return input as Format;
  const wanted = phrase('argument.wanted.format', { formats: 'FORMATS' });
  return refuse(phrase('format.subject'), wanted, input);
}

/** The format of a ticket, among these. Each cell must hold one of its balls, or `null`. */
export function formatOfTicket(ticket: Ticket, among: readonly Format[] = ALL_FORMATS): Format {
  const rows = listOf(ticket, phrase('argument.ticket-rows'));
  const fitting = among.filter(
    (format) =>
      rows.length === format.rows &&
      rows.every((row) => Array.isArray(row) && row.length === format.columns.length),
  );
  const format = fitting.find(({ free }) => free && ticket[2]![2] === null) ?? fitting[0];
  if (!format) {
    reject(
      among.length === 1
        ? phrase('argument.not-this-grid', { format: among[0]!.id })
        : phrase('argument.not-any-grid'),
    );
  }
  for (const row of ticket) {
    for (const cell of row) {
      if (cell === null || isBall(format, cell)) continue;
      const wanted = phrase('argument.wanted.cell', { balls: format.balls });
      refuse(phrase('argument.cell'), wanted, cell);
    }
  }
  return format;
}

export function ballsFrom(format: Format, input: unknown): readonly number[] {
  const balls = listOf(input, phrase('argument.drawn'));
  if (balls.every((ball) => isBall(format, ball))) return balls;
  return balls.map((ball) => countOf(ball, phrase('argument.drawn-ball'), 1, format.balls));
}

/** The pattern that an argument stands for. One that was read for another grid is refused. */
export function patternFrom(format: Format, input: Pattern | string): Pattern {
  if (typeof input === 'string') return unwrap(parsePattern(format, input));
  if (!Array.isArray(input?.alternatives)) {
    const wanted = phrase('argument.wanted.pattern', { parser: 'parsePattern' });
    refuse(phrase('argument.the-pattern'), wanted, input);
  }
  const formats = suited.get(input) ?? ALL_FORMATS.filter((other) => isPatternOf(other, input));
  suited.set(input, formats);
  // A pattern that was built by hand belongs to no format.
  const isSameGrid = ({ rows, columns }: Format): boolean =>
    rows === format.rows && columns.length === format.columns.length;
  if (formats.length === 0 || formats.some(isSameGrid)) return input;
  const suits = list(
    formats.map(({ id }) => id),
    'or',
  );
  reject(phrase('argument.other-grid', { pattern: quoted(input.id), suits, format: format.id }));
}

function isPatternOf(format: Format, { id, alternatives }: Pattern): boolean {
  const own = parsePattern(format, id);
  return own.ok && own.value.alternatives.join() === alternatives.join();
}

function isBall({ balls }: Format, value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= balls;
}
