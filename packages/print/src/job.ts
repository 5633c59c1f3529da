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
  type Format,
  type FormatId,
  type Serials,
} from '@parlour/engine/internal/bingo';
import { parseLine, parseSwitch } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';

export const PER_PAGE = [1, 2, 4, 6] as const;

export type PerPage = (typeof PER_PAGE)[number];

/** The papers, upright, in points. */
export const PAPERS = {
  a4: { name: 'A4', width: 595.28, height: 841.89 },
  letter: { name: phrase('screen.print.letter'), width: 612, height: 792 },
} as const;

export type Paper = keyof typeof PAPERS;

/** The most characters in a title. More would be too small to read at six cards a page. */
const LONGEST_TITLE = 80;

/** Unseen characters that choose the shapes of their neighbours, as in Persian or a Japanese name. */
const SHAPING = /[\p{Join_Control}\p{Variation_Selector}]/gu;

export interface PrintJob {
  readonly format: FormatId;
  /** The seed that deals the cards. Each carries it, so that it can be rebuilt from its serial. */
  readonly series: Seed;
  readonly serials: Serials;
  readonly perPage: PerPage;
  readonly paper: Paper;
  readonly largePrint: boolean;
  /** Empty if there is none. */
  readonly title: string;
}

/**
 * Reads a job from flags or a form. It needs `series`, and either `count` (from serial 1) or
 * `serials` (such as `1-80, 95`). The rest of {@link PrintJob} is optional.
 */
export function parsePrintJob(input: unknown): Result<PrintJob> {
  const fields = fieldsOf(input);
  const format = parseFormat(fields.format);
  if (!format.ok) return format;
  const largePrint = parseSwitch(fields.largePrint, phrase('screen.print.large-print'));
  if (!largePrint.ok) return largePrint;
  return all({
    format: ok(format.value.id),
    serials: parseCards(fields.count, fields.serials),
    series: parseSeries(fields.series),
    title: parseTitle(fields.title ?? ''),
    perPage: parsePerPage(fields.perPage ?? usualPerPage(format.value, largePrint.value)),
    paper: parseChoice<Paper>(fields.paper ?? 'a4', phrase('screen.print.paper'), {
      a4: 'a4',
      letter: 'letter',
    }),
    largePrint,
  });
}

export function usualPerPage({ strip }: Format, largePrint: boolean): PerPage {
  if (largePrint) return 2;
  return strip ? 6 : 4;
}

function parseTitle(input: unknown): Result<string> {
  const what = phrase('screen.print.title');
  const title = parseLine(input, what, LONGEST_TITLE);
  return (title.ok && checkVisible(what, title.value.replace(SHAPING, ''))) || title;
}

function parseCards(count: unknown, serials: unknown): Result<Serials> {
  if ((count === undefined) === (serials === undefined)) {
    return fail('which-cards', phrase('screen.print.which-cards'));
  }
  if (serials !== undefined) return parseSerials(serials);
  const last = parseWholeNumber(count, phrase('screen.print.count'), 1, MAX_SERIES);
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
