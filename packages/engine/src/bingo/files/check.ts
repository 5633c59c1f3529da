import { fieldsOf } from '../../input.ts';
import { fail, ok, type Result } from '../../result.ts';
import { formatNumber } from '../../words.ts';
import { markCard, type Card } from '../card.ts';
import { parseBingoConfig, prizesOf } from '../config.ts';
import { MAX_SERIES } from '../deal.ts';
import { parseDrawn } from '../draw.ts';
import { parseFormat, type Format, type FormatId } from '../formats.ts';
import { validateTicket } from '../validate.ts';
import { findTickets, looksLikeJson, parseJson } from './json.ts';
import { likeliestFormat } from './likeliest-format.ts';
import { readLines } from './lines.ts';
import { gatherTickets, type Found } from './tables.ts';

/** The largest ticket file that is read, in bytes. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024;

/** What to check tickets against. Each is taken from the file when it is left out and there. */
export interface CheckOptions {
  /** Otherwise the format that the tickets fit best. */
  readonly format?: string | undefined;
  /** Balls in call order, separated by commas or spaces. */
  readonly drawn?: string | undefined;
  /** In place of the format's usual prizes. */
  readonly pattern?: string | undefined;
}

/** One of a user's own tickets, judged. */
export interface CheckedTicket {
  /** Its serial if the file gives one, or else its place in the file. */
  readonly serial: number;
  /** The ticket marked against the draw, or why it is not a valid one. */
  readonly card: Result<Card>;
}

/** A file of tickets, judged. */
export interface CheckedFile {
  readonly format: FormatId;
  readonly drawn?: readonly number[];
  readonly tickets: readonly CheckedTicket[];
}

/** A file that has been parsed, and can be laid out as any format's tickets. */
interface Parsed {
  readonly ticketsAs: (format: Format, sample?: boolean) => Result<Found[]>;
  readonly fields: Readonly<Record<string, unknown>>;
}

/** Enough lines to tell the format by, and a whole number of tickets in each. */
const SAMPLED_ROWS = 60;

/**
 * Reads one or many tickets from CSV, TSV, spaced text or JSON, validates each and marks it. Fails
 * only if the file or an option cannot be read.
 */
export function checkTickets(text: string, options: CheckOptions = {}): Result<CheckedFile> {
  const file = parseFile(text);
  if (!file.ok) return file;
  const { ticketsAs, fields } = file.value;
  const format = parseFormat(
    options.format ?? fields.format ?? likeliestFormat((format) => ticketsAs(format, true)),
  );
  if (!format.ok) return format;
  const found = ticketsAs(format.value);
  if (!found.ok) return found;
  if (found.value.length === 0) {
    return fail('no-tickets', 'No ticket was found; a ticket is rows of numbers, a row a line.');
  }
  if (found.value.length > MAX_SERIES) {
    return fail('too-many', `A file may hold up to ${formatNumber(MAX_SERIES)} tickets.`);
  }
  const config = parseBingoConfig({
    format: format.value.id,
    pattern: options.pattern ?? fields.pattern,
  });
  if (!config.ok) return config;
  const list = options.drawn ?? fields.drawn ?? undefined;
  const drawn = readDrawn(format.value, list ?? '');
  if (!drawn.ok) return drawn;
  const prizes = prizesOf(config.value);
  const tickets = found.value.map(({ rows, lines, serial }, index) => {
    const ticket = validateTicket(format.value, rows, lines);
    const card = ticket.ok ? ok(markCard(format.value, ticket.value, drawn.value, prizes)) : ticket;
    return { serial: serial ?? index + 1, card };
  });
  return ok({
    format: format.value.id,
    ...(list !== undefined && { drawn: drawn.value }),
    tickets,
  });
}

/** JSON may give the balls as a list, or as the text that an option would. */
function readDrawn(format: Format, list: unknown): Result<number[]> {
  const balls: unknown[] = [list].flat();
  return balls.every((ball) => typeof ball === 'number' || typeof ball === 'string')
    ? parseDrawn(format, balls.join())
    : fail('not-a-draw', 'The part "drawn" must be a list of balls.');
}

function parseFile(text: string): Result<Parsed> {
  if (text.length > MAX_FILE_BYTES) {
    return fail('too-large', `Tickets may take up to ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  }
  if (text.trim() === '') return fail('no-tickets', 'The file is empty.');
  if (looksLikeJson(text)) {
    const json = parseJson(text);
    if (!json.ok) return json;
    const fields = fieldsOf(json.value);
    return ok({ ticketsAs: (format) => ok(findTickets(format, json.value)), fields });
  }
  const lines = readLines(text);
  if (!lines.ok) return lines;
  const rows = lines.value.filter((line) => 'cells' in line).slice(0, SAMPLED_ROWS);
  const ticketsAs: Parsed['ticketsAs'] = (format, sample) =>
    gatherTickets(format, sample ? padded(rows, format.rows) : lines.value);
  return ok({ ticketsAs, fields: {} });
}

/** Repeats the last row as needed, so that a file with a row missing still shows its format. */
function padded<Row>(rows: readonly Row[], multiple: number): Row[] {
  const missing = (multiple - (rows.length % multiple)) % multiple;
  return [...rows, ...Array<Row>(missing).fill(rows.at(-1)!)];
}
