import { fieldsOf, parseWholeNumber } from '../../input.ts';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { formatNumber, quote } from '../../words.ts';
import { FORMATS, parseFormat, type Format, type FormatId } from '../formats.ts';
import { markCard, type Card } from '../tickets/card.ts';
import { parseBingoConfig, prizesOf } from '../config.ts';
import { MAX_SERIES } from '../tickets/deal.ts';
import { parseDrawn } from '../draw.ts';
import { OWN_TITLE } from '../patterns/parse.ts';
import { validateTicket } from '../tickets/validate.ts';
import { gatherTickets } from './gather.ts';
import { findTickets, looksLikeJson, parseJson } from './json.ts';
import { findSideBySide, readLines } from './lines.ts';
import { tidyTags, type Found, type Reading } from './tags.ts';
import { likeliestFormat } from './grid.ts';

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
  /** Its label if that is a whole number, or else its place in the file. */
  readonly serial: number;
  /** What the file calls it, as written: `17`, `A-017`. */
  readonly label?: string;
  /** Whose it is, if the file says. */
  readonly holder?: string;
  /** What to call it in a report: "Ticket 17 (Mari)". */
  readonly name: string;
  /** The ticket marked against the draw, or why it is not a valid one. */
  readonly card: Result<Card>;
}

/** A file of tickets, judged. */
export interface CheckedFile {
  readonly format: FormatId;
  readonly drawn?: readonly number[];
  readonly tickets: readonly CheckedTicket[];
  /** Sentences on what was assumed, passed over or odd in the file. */
  readonly remarks: readonly string[];
}

interface TicketFile {
  /** As the file names them, if it does. */
  readonly format?: unknown;
  readonly pattern?: unknown;
  readonly readAs: (format: Format) => Reading;
  /** Enough tickets to tell the format by. */
  readonly sampleAs: (format: Format) => readonly Found[];
  /** The error to give if no ticket turns out to be readable. */
  readonly wrongLayout?: Failure | undefined;
}

/** Divisible by the number of rows of every format. */
const SAMPLED_ROWS = 60;

/** How a printed game ends when it was played for one pattern. */
const ONLY_PRIZE = /^(.{1,40}): (?:yes|no)\r?\nChances by ball [^;\n]*$/m;

/**
 * Reads one or many tickets from CSV, TSV, spaced text or JSON, validates each and marks it. Fails
 * only if the file or an option cannot be read.
 */
export function checkTickets(text: string, options: CheckOptions = {}): Result<CheckedFile> {
  if (text.length > MAX_FILE_BYTES) {
    return fail('too-large', `Tickets may take up to ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  }
  const opened = openFile(text);
  if (!opened.ok) return opened;
  const file = opened.value;
  const named = options.format ?? file.format;
  const parsed = parseFormat(named ?? likeliestFormat(file.sampleAs));
  if (!parsed.ok) return parsed;
  const format = parsed.value;
  const { tickets: found, failure, ...reading } = file.readAs(format);
  if (failure) return file.wrongLayout ?? failure;
  if (found.length === 0) {
    return fail('no-tickets', 'No ticket was found; a ticket is rows of numbers, a row a line.');
  }
  if (found.length > MAX_SERIES) {
    return fail('too-many', `A file may hold up to ${formatNumber(MAX_SERIES)} tickets.`);
  }
  const played = format.prizes.find(({ title }) => title === file.pattern)?.pattern.id;
  const pattern = options.pattern ?? played ?? file.pattern;
  if (pattern === OWN_TITLE) {
    const fix = `give it, or delete the line "${OWN_TITLE}" to judge the usual prizes`;
    return fail('needs-pattern', `The file does not show the pattern that was played; ${fix}.`);
  }
  const config = parseBingoConfig({ format: format.id, pattern });
  if (!config.ok) return config;
  const list = options.drawn ?? reading.drawn ?? undefined;
  const drawn = readDrawn(format, list ?? '');
  if (!drawn.ok) return drawn;
  const prizes = prizesOf(config.value);
  const hasLabels = found.some(({ label }) => label);
  const tickets = found.map((each, index) => {
    const ticket = validateTicket(format, each.rows, each.lines);
    const card = ticket.ok ? ok(markCard(format, ticket.value, drawn.value, prizes)) : ticket;
    return { ...identify(each, index + 1, hasLabels), card };
  });
  if (file.wrongLayout && !tickets.some(({ card }) => card.ok)) return file.wrongLayout;
  const remarks = [...reading.remarks, ...sharedLabels(tickets)];
  if (options.drawn !== undefined && reading.drawn) {
    remarks.push("The given balls were used, in place of the file's own.");
  }
  if (named === undefined && format.free && !found.some(({ hasSign }) => hasSign)) {
    remarks.push(
      `Judged as ${format.id} only because the centre is empty; if a number is missing there, add it.`,
    );
  }
  return ok({
    format: format.id,
    ...(list !== undefined && { drawn: drawn.value }),
    tickets,
    remarks,
  });
}

function openFile(text: string): Result<TicketFile> {
  if (text.trim() === '') return fail('no-tickets', 'The file is empty.');
  if (text.startsWith('%PDF-')) {
    return fail('not-text', 'The file is a PDF; copy its text, and check that.');
  }
  if (text.includes('\0')) {
    const fix = 'save it as CSV, or copy its cells';
    return fail(
      'not-text',
      `The file is a workbook, such as .xlsx, or otherwise not text; ${fix}.`,
    );
  }
  return looksLikeJson(text) ? openJson(text) : openLines(text);
}

function openJson(text: string): Result<TicketFile> {
  const json = parseJson(text);
  if (!json.ok) return json;
  const { format, pattern } = fieldsOf(json.value);
  const readAs = (format: Format): Reading => findTickets(format, json.value);
  return ok({ format, pattern, readAs, sampleAs: (format) => readAs(format).tickets });
}

function openLines(text: string): Result<TicketFile> {
  const read = readLines(text);
  if (!read.ok) return read;
  const lines = read.value;
  const sample = lines.filter((line) => line.kind === 'row' || line.asRow).slice(0, SAMPLED_ROWS);
  // A printed card names its format: "90-ball (uk90)".
  const isNamed = (id: string): boolean => text.includes(`(${id})`);
  return ok({
    format: Object.keys(FORMATS).find(isNamed),
    pattern: ONLY_PRIZE.exec(text)?.[1],
    readAs: (format) => gatherTickets(format, lines),
    sampleAs: (format) => gatherTickets(format, sample).tickets,
    wrongLayout: findSideBySide(lines),
  });
}

function identify(found: Found, place: number, hasLabels: boolean): Omit<CheckedTicket, 'card'> {
  const tags = tidyTags(found);
  const serial = parseWholeNumber(tags.label, 'A serial', 0, Number.MAX_SAFE_INTEGER);
  // Among labels, a bare place would pass for one.
  const called = tags.label ?? (hasLabels ? `without a label, in place ${place}` : place);
  const name = `Ticket ${called}${tags.holder ? ` (${tags.holder})` : ''}`;
  return { serial: serial.ok ? serial.value : place, ...tags, name };
}

function sharedLabels(tickets: readonly CheckedTicket[]): string[] {
  const seen = new Set<string>();
  const shared = new Set<string>();
  for (const { label } of tickets) {
    if (label) (seen.has(label) ? shared : seen).add(label);
  }
  if (shared.size === 0) return [];
  const [first, ...others] = shared;
  const more = others.length > 0 ? `, and so with ${formatNumber(others.length)} more` : '';
  return [`More than one ticket has the label ${quote(first)}${more}.`];
}

/** JSON may give the balls as a list, or as the text that an option would. */
function readDrawn(format: Format, list: unknown): Result<number[]> {
  const balls: unknown[] = [list].flat();
  return balls.every((ball) => typeof ball === 'number' || typeof ball === 'string')
    ? parseDrawn(format, balls.join())
    : fail('not-a-draw', 'The part "drawn" must be a list of balls.');
}
