import { inEnglish, phrase, type Phrase } from '@parlour/messages';
import { fieldsOf, parseWholeNumber } from '../../input.ts';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';
import { FORMATS, parseFormat, type Format, type FormatId } from '../formats.ts';
import { markCard, type Card } from '../tickets/card.ts';
import { parseBingoConfig, prizesOf } from '../config.ts';
import { MAX_SERIES } from '../tickets/deal.ts';
import { parseDrawn } from '../draw.ts';
import { parsePattern } from '../patterns/parse.ts';
import { validateTicket } from '../tickets/validate.ts';
import { gatherTickets } from './gather.ts';
import { findTickets, looksLikeJson, parseJson } from './json.ts';
import { findSideBySide, readLines } from './lines.ts';
import { tidyTags, type Found, type Reading } from './tags.ts';
import { likeliestFormat } from './grid.ts';
import { CHANCES, PRIZE_TITLES, YES_OR_NO } from './vocabulary.ts';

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
  /** What to call it in a report, in English: "Ticket 17 (Mari)". */
  readonly name: string;
  /** The same, for a screen to say in its own language. */
  readonly called: Phrase;
  /** The ticket marked against the draw, or why it is not a valid one. */
  readonly card: Result<Card>;
}

/** A file of tickets, judged. */
export interface CheckedFile {
  readonly format: FormatId;
  readonly drawn?: readonly number[];
  readonly tickets: readonly CheckedTicket[];
  /** English sentences on what was assumed, passed over or odd in the file. */
  readonly remarks: readonly string[];
  /** The same, for a screen to say in its own language. */
  readonly notes: readonly Phrase[];
}

interface TicketFile {
  /** As the file names them, if it does. */
  readonly format?: unknown;
  readonly pattern?: unknown;
  /** The title of the one prize that a printed game was played for. */
  readonly prize?: string | undefined;
  readonly readAs: (format: Format) => Reading;
  /** Enough tickets to tell the format by. */
  readonly sampleAs: (format: Format) => readonly Found[];
  /** The error to give if no ticket turns out to be readable. */
  readonly wrongLayout?: Failure | undefined;
}

/** Divisible by the number of rows of every format. */
const SAMPLED_ROWS = 60;

/** How a printed game ends when it was played for one pattern. */
const ONLY_PRIZE = new RegExp(String.raw`^(.{1,80}): ${YES_OR_NO}\r?\n${CHANCES}[^;\n]*$`, 'mu');

/**
 * Reads one or many tickets from CSV, TSV, spaced text or JSON, validates each and marks it. Fails
 * only if the file or an option cannot be read.
 */
export function checkTickets(text: string, options: CheckOptions = {}): Result<CheckedFile> {
  if (text.length > MAX_FILE_BYTES) {
    return fail('too-large', phrase('file.too-large', { size: MAX_FILE_BYTES / 2 ** 20 }));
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
    return fail('no-tickets', phrase('file.no-tickets'));
  }
  if (found.length > MAX_SERIES) {
    return fail('too-many', phrase('file.too-many-tickets', { most: MAX_SERIES }));
  }
  const pattern = options.pattern === undefined ? playedPattern(format, file) : ok(options.pattern);
  if (!pattern.ok) return pattern;
  const config = parseBingoConfig({ format: format.id, pattern: pattern.value });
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
  const notes = [...reading.remarks, ...sharedLabels(tickets)];
  if (options.drawn !== undefined && reading.drawn) {
    notes.push(phrase('file.given-balls-used'));
  }
  if (named === undefined && format.free && !found.some(({ hasSign }) => hasSign)) {
    notes.push(phrase('file.empty-centre', { format: format.id }));
  }
  if (named === undefined && suitsTambolaBetter(format, found)) {
    notes.push(phrase('file.tambola-columns', { format: format.id, other: FORMATS.tambola.id }));
  }
  return ok({
    format: format.id,
    ...(list !== undefined && { drawn: drawn.value }),
    tickets,
    remarks: notes.map(inEnglish),
    notes,
  });
}

/** British halls sell such tickets too, so their columns alone do not choose Tambola's prizes. */
function suitsTambolaBetter(format: Format, found: readonly Found[]): boolean {
  const allFit = (strict: Format): boolean =>
    found.every(({ rows }) => validateTicket(strict, rows).ok);
  return allFit(FORMATS.tambola) && !allFit({ ...format, otherColumns: format.columns });
}

/** The pattern that a file says was played. A player's own has no title to tell it by. */
function playedPattern(format: Format, { pattern, prize }: TicketFile): Result<unknown> {
  const title = prize ?? pattern;
  if (typeof title !== 'string') return ok(title);
  // A game that is printed in another language gives the id in brackets.
  const name = /\(([\w-]+)\)$/.exec(title)?.[1] ?? PRIZE_TITLES.get(title) ?? title;
  if (prize === undefined || parsePattern(format, name).ok) return ok(name);
  return fail('needs-pattern', phrase('file.needs-pattern', { given: quoted(prize) }));
}

function openFile(text: string): Result<TicketFile> {
  if (text.trim() === '') return fail('no-tickets', phrase('file.empty'));
  if (text.startsWith('%PDF-')) return fail('not-text', phrase('file.is-pdf'));
  if (text.includes('\0')) return fail('not-text', phrase('file.not-text'));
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
    prize: ONLY_PRIZE.exec(text)?.[1],
    readAs: (format) => gatherTickets(format, lines),
    sampleAs: (format) => gatherTickets(format, sample).tickets,
    wrongLayout: findSideBySide(lines),
  });
}

function identify(found: Found, place: number, hasLabels: boolean): Omit<CheckedTicket, 'card'> {
  const tags = tidyTags(found);
  const serial = parseWholeNumber(tags.label, phrase('tickets.serial'), 0, Number.MAX_SAFE_INTEGER);
  // Among labels, a bare place would pass for one.
  const ticket =
    hasLabels && tags.label === undefined
      ? phrase('file.unlabelled-ticket', { place })
      : phrase('tickets.ticket', { label: tags.label ?? place });
  const called = tags.holder ? phrase('file.held-ticket', { ticket, holder: tags.holder }) : ticket;
  return { serial: serial.ok ? serial.value : place, ...tags, name: inEnglish(called), called };
}

function sharedLabels(tickets: readonly CheckedTicket[]): Phrase[] {
  const seen = new Set<string>();
  const shared = new Set<string>();
  for (const { label } of tickets) {
    if (label) (seen.has(label) ? shared : seen).add(label);
  }
  if (shared.size === 0) return [];
  const [first, ...others] = shared;
  return [phrase('file.shared-label', { given: quoted(first), others: others.length })];
}

/** JSON may give the balls as a list, or as the text that an option would. */
function readDrawn(format: Format, list: unknown): Result<number[]> {
  const balls: unknown[] = [list].flat();
  return balls.every((ball) => typeof ball === 'number' || typeof ball === 'string')
    ? parseDrawn(format, balls.join())
    : fail('not-a-draw', phrase('file.drawn-not-a-list', { key: 'drawn' }));
}
