import {
  all,
  fail,
  fieldsOf,
  ok,
  parseChoice,
  parseWholeNumber,
  type Result,
} from '@parlour/engine';
import {
  checkVisible,
  formatOf,
  MAX_SERIES,
  parseFormat,
  parsePrintedSeries,
  parseSerials,
  parseSeries,
  type Format,
  type Formatted,
  type Serials,
} from '@parlour/engine/internal/bingo';
import type { BookPage } from '@parlour/engine/internal/night';
import { parseLine, parseSwitch, quoted } from '@parlour/engine/internal/shared';
import { phrase, type Words } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import {
  checkBookCount,
  PER_PAGE,
  usualPerPage,
  type BooksJob,
  type Paper,
  type PerPage,
  type Printing,
  type PrintJob,
} from './job.ts';

/** The most characters in a title. More would be too small to read at six cards a page. */
const LONGEST_TITLE = 80;

/** Unseen characters that choose the shapes of their neighbours, as in Persian or a Japanese name. */
const SHAPING = /[\p{Join_Control}\p{Variation_Selector}]/gu;

/**
 * Reads a job from flags or a form. It needs `series`, and either `count` (from serial 1) or
 * `serials` (such as `1-80, 95`). The rest of {@link PrintJob} is optional. A `game` that has been
 * read already, as a deck's must be, takes the place of `format`.
 */
export function parsePrintJob(input: unknown, game?: Formatted): Result<PrintJob> {
  const format = game ? ok(formatOf(game)) : parseFormat(fieldsOf(input).format);
  if (!format.ok) return format;
  const { id, deck } = format.value;
  const printing = parsePrinting(input, [format.value], phrase('screen.print.count'));
  return printing.ok ? ok({ format: id, ...(deck && { deck }), ...printing.value }) : printing;
}

/** Reads the same fields, but for `format`, as a job of books with these pages, or `only` some. */
export function parseBooksJob(
  input: unknown,
  pages: readonly BookPage[],
  only: readonly BookPage[] = pages,
): Result<BooksJob> {
  if (pages.length === 0) return fail('no-pages', phrase('screen.print.no-pages'));
  const formats = pages.map(({ format }) => format);
  const printing = parsePrinting(input, pages.map(formatOf), phrase('night.subject.books'));
  if (!printing.ok) return printing;
  const job = { ...printing.value, pages: only, formats };
  return checkBookCount(job, MAX_SERIES) ?? ok(job);
}

/** Reads where Parlour is served. The scheme may be left out, and a blank is no address. */
export function parseUrl(input: unknown = ''): Result<string | undefined> {
  const text = String(input).trim();
  if (text === '') return ok(undefined);
  // A hall's own server has a port or a number, and no certificate.
  const scheme = /^([\d.]+|[^./]+|[^/]+(:\d+|\.local))(\/|$)/.test(text) ? 'http' : 'https';
  const whole = text.includes('://') ? text : `${scheme}://${text}`;
  const url = URL.canParse(whole) && !/\s/.test(text) ? new URL(whole) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
    return ok(url.href.replace(/\/+$/, ''));
  const values = { given: quoted(text), example: 'http://192.168.1.20:3000' };
  return fail('bad-link', phrase('screen.print.bad-url', values));
}

function parsePrinting(
  input: unknown,
  formats: readonly Format[],
  counted: Words,
): Result<Printing> {
  const fields = fieldsOf(input);
  const largePrint = parseSwitch(fields.largePrint, phrase('screen.print.large-print'));
  if (!largePrint.ok) return largePrint;
  const sheet = parseSwitch(fields.callerSheet ?? true, phrase('screen.print.sheet.name'));
  if (!sheet.ok) return sheet;
  const usual = usualPerPage(
    formats.map(({ id }) => id),
    largePrint.value,
  );
  const printing = all({
    serials: parseCards(fields.count, fields.serials, counted),
    series: parseCode(fields.series, formats),
    title: parseTitle(fields.title ?? ''),
    perPage: parsePerPage(fields.perPage ?? usual),
    paper: parseChoice<Paper>(fields.paper ?? 'a4', phrase('screen.print.paper'), {
      a4: 'a4',
      letter: 'letter',
    }),
    largePrint,
    url: parseUrl(fields.url),
  });
  const hasSheet = printing.ok && sheet.value && formats.some(({ deck }) => deck);
  return hasSheet ? ok({ ...printing.value, callerSheet: true }) : printing;
}

/** A code that is copied from a deck's card ends in its fingerprint. */
function parseCode(input: unknown, formats: readonly Format[]): Result<Seed> {
  const code = typeof input === 'string' ? parsePrintedSeries(formats, input) : ok(input);
  return code.ok ? parseSeries(code.value) : code;
}

function parseTitle(input: unknown): Result<string> {
  const what = phrase('screen.print.title');
  const title = parseLine(input, what, LONGEST_TITLE);
  return (title.ok && checkVisible(what, title.value.replace(SHAPING, ''))) || title;
}

function parseCards(count: unknown, serials: unknown, counted: Words): Result<Serials> {
  if ((count === undefined) === (serials === undefined)) {
    return fail('which-cards', phrase('screen.print.which-cards'));
  }
  if (serials !== undefined) return parseSerials(serials);
  const last = parseWholeNumber(count, counted, 1, MAX_SERIES);
  return last.ok ? ok([[1, last.value]]) : last;
}

function parsePerPage(input: unknown): Result<PerPage> {
  const choices = Object.fromEntries(PER_PAGE.map((count) => [count, count]));
  return parseChoice(
    typeof input === 'number' ? `${input}` : input,
    phrase('screen.print.per-page'),
    choices,
  );
}
