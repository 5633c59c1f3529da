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
import type { Seed } from '@parlour/rng/seed';

export const PER_PAGE = [1, 2, 4, 6] as const;

export type PerPage = (typeof PER_PAGE)[number];

/** The papers, upright, in points. */
export const PAPERS = {
  a4: { name: 'A4', width: 595.28, height: 841.89 },
  letter: { name: 'Letter', width: 612, height: 792 },
} as const;

export type Paper = keyof typeof PAPERS;

/** The most characters in a title. More would be too small to read at six cards a page. */
const LONGEST_TITLE = 80;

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
  const largePrint = parseSwitch(fields.largePrint, 'Large print');
  if (!largePrint.ok) return largePrint;
  const title = parseLine(fields.title ?? '', 'The title', LONGEST_TITLE);
  return all({
    format: ok(format.value.id),
    serials: parseCards(fields.count, fields.serials),
    series: parseSeries(fields.series),
    title: (title.ok && checkVisible('The title', title.value)) || title,
    perPage: parsePerPage(fields.perPage ?? usualPerPage(format.value, largePrint.value)),
    paper: parseChoice<Paper>(fields.paper ?? 'a4', 'The paper', { a4: 'a4', letter: 'letter' }),
    largePrint,
  });
}

export function usualPerPage({ strip }: Format, largePrint: boolean): PerPage {
  if (largePrint) return 2;
  return strip ? 6 : 4;
}

function parseCards(count: unknown, serials: unknown): Result<Serials> {
  if ((count === undefined) === (serials === undefined)) {
    return fail('which-cards', 'Give either a number of cards or their serials.');
  }
  if (serials !== undefined) return parseSerials(serials);
  const last = parseWholeNumber(count, 'The number of cards', 1, MAX_SERIES);
  return last.ok ? ok([[1, last.value]]) : last;
}

function parsePerPage(input: unknown): Result<PerPage> {
  const choices = Object.fromEntries(PER_PAGE.map((count) => [count, count]));
  return parseChoice(typeof input === 'number' ? `${input}` : input, 'Cards a page', choices);
}
