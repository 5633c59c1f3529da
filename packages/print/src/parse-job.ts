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
  MAX_SERIES,
  parseFormat,
  parseSerials,
  parseSeries,
  type FormatId,
  type Serials,
} from '@parlour/engine/internal/bingo';
import type { BookPage } from '@parlour/engine/internal/night';
import { parseLine, parseSwitch, quoted } from '@parlour/engine/internal/shared';
import { phrase, type Words } from '@parlour/messages';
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
 * `serials` (such as `1-80, 95`). The rest of {@link PrintJob} is optional.
 */
export function parsePrintJob(input: unknown): Result<PrintJob> {
  const format = parseFormat(fieldsOf(input).format);
  if (!format.ok) return format;
  const printing = parsePrinting(input, [format.value.id], phrase('screen.print.count'));
  return printing.ok ? ok({ format: format.value.id, ...printing.value }) : printing;
}

/** Reads the same fields, but for `format`, as a job of books with these pages, or `only` some. */
export function parseBooksJob(
  input: unknown,
  pages: readonly BookPage[],
  only: readonly BookPage[] = pages,
): Result<BooksJob> {
  if (pages.length === 0) return fail('no-pages', phrase('screen.print.no-pages'));
  const formats = pages.map(({ format }) => format);
  const printing = parsePrinting(input, formats, phrase('night.subject.books'));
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
  formats: readonly FormatId[],
  counted: Words,
): Result<Printing> {
  const fields = fieldsOf(input);
  const largePrint = parseSwitch(fields.largePrint, phrase('screen.print.large-print'));
  if (!largePrint.ok) return largePrint;
  return all({
    serials: parseCards(fields.count, fields.serials, counted),
    series: parseSeries(fields.series),
    title: parseTitle(fields.title ?? ''),
    perPage: parsePerPage(fields.perPage ?? usualPerPage(formats, largePrint.value)),
    paper: parseChoice<Paper>(fields.paper ?? 'a4', phrase('screen.print.paper'), {
      a4: 'a4',
      letter: 'letter',
    }),
    largePrint,
    url: parseUrl(fields.url),
  });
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
