import { fieldsOf } from '../../input.ts';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { FORMATS, type Format } from '../formats.ts';
import type { Found, Reading } from './found.ts';
import { gatherTickets } from './gather.ts';
import { findTickets, looksLikeJson, parseJson } from './json.ts';
import { readLines } from './lines.ts';
import { findSideBySide } from './side-by-side.ts';

export interface TicketFile {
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

export function openFile(text: string): Result<TicketFile> {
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
