import { FORMATS, parseFormat, type Format, type FormatId } from '../../bingo/formats.ts';
import { parsePattern } from '../../bingo/patterns/parse.ts';
import type { Pattern } from '../../bingo/patterns/pattern.ts';
import type { Ticket } from '../../bingo/tickets/ticket.ts';
import { ProblemError, unwrap } from '../../result.ts';
import { quote } from '../../words.ts';
import { countOf, listOf, refuse } from './arguments.ts';

/** A format, or its id. */
export type GivenFormat = Format | FormatId;

const ALL_FORMATS = Object.values(FORMATS);

/** The formats that each pattern suits. Reading it again for every ticket would be slow. */
const suited = new WeakMap<Pattern, readonly Format[]>();

export function formatFrom(input: unknown): Format {
  if (typeof input === 'string') return unwrap(parseFormat(input));
  const isFormat = Array.isArray((input as Partial<Format> | undefined)?.columns);
  return isFormat ? (input as Format) : refuse('The format', 'one of FORMATS or its id', input);
}

/** The format of a ticket, among these. Each cell must hold one of its balls, or `null`. */
export function formatOfTicket(ticket: Ticket, among: readonly Format[] = ALL_FORMATS): Format {
  const rows = listOf(ticket, "A ticket's rows");
  const fitting = among.filter(
    (format) =>
      rows.length === format.rows &&
      rows.every((row) => Array.isArray(row) && row.length === format.columns.length),
  );
  const format = fitting.find(({ free }) => free && ticket[2]![2] === null) ?? fitting[0];
  if (!format) {
    const name = among.length === 1 ? among[0]!.id : 'any format';
    const message = `This ticket does not have the rows and columns of ${name}.`;
    throw new ProblemError({ code: 'bad-argument', message });
  }
  for (const row of ticket) {
    for (const cell of row) {
      if (cell === null || isBall(format, cell)) continue;
      refuse('A cell', `a number from 1 to ${format.balls} or null`, cell);
    }
  }
  return format;
}

export function ballsFrom(format: Format, input: unknown): readonly number[] {
  const balls = listOf(input, 'The drawn balls');
  if (balls.every((ball) => isBall(format, ball))) return balls;
  return balls.map((ball) => countOf(ball, 'A drawn ball', 1, format.balls));
}

/** The pattern that an argument stands for. One that was read for another grid is refused. */
export function patternFrom(format: Format, input: Pattern | string): Pattern {
  if (typeof input === 'string') return unwrap(parsePattern(format, input));
  if (!Array.isArray(input?.alternatives))
    refuse('The pattern', 'a name or what parsePattern gives', input);
  const formats = suited.get(input) ?? ALL_FORMATS.filter((other) => isPatternOf(other, input));
  suited.set(input, formats);
  // A pattern that was built by hand belongs to no format.
  const isSameGrid = ({ rows, columns }: Format): boolean =>
    rows === format.rows && columns.length === format.columns.length;
  if (formats.length === 0 || formats.some(isSameGrid)) return input;
  const names = formats.map(({ id }) => id).join(' or ');
  const message = `The pattern ${quote(input.id)} is that of ${names}, but the ticket is ${format.id}.`;
  throw new ProblemError({ code: 'bad-argument', message });
}

function isPatternOf(format: Format, { id, alternatives }: Pattern): boolean {
  const own = parsePattern(format, id);
  return own.ok && own.value.alternatives.join() === alternatives.join();
}

function isBall({ balls }: Format, value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= balls;
}
