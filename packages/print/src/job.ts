import { MAX_SERIES } from '@parlour/engine/bingo/deal';
import { parseFormat, type Format, type FormatId } from '@parlour/engine/bingo/formats';
import { parseSerials, type Serials } from '@parlour/engine/bingo/night/serials';
import {
  fieldsOf,
  parseChoice,
  parseLine,
  parseSwitch,
  parseWholeNumber,
} from '@parlour/engine/input';
import { all, fail, ok, type Failure, type Result } from '@parlour/engine/result';
import { quote } from '@parlour/engine/words';
import type { Seed } from '@parlour/rng/seed';

/** How many cards a page may hold. */
export const PER_PAGE = [1, 2, 4, 6] as const;

/** One of {@link PER_PAGE}. */
export type PerPage = (typeof PER_PAGE)[number];

/** The papers, upright, in points. */
export const PAPERS = {
  a4: { name: 'A4', width: 595.28, height: 841.89 },
  letter: { name: 'Letter', width: 612, height: 792 },
} as const;

/** A key of {@link PAPERS}. */
export type Paper = keyof typeof PAPERS;

/** The most characters in a title. More would be too small to read at six cards a page. */
const LONGEST_TITLE = 80;

/** The most characters in a series code, for the same reason. */
const LONGEST_SERIES = 64;

/** Which cards to print, and how. */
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

/** Characters that leave no mark, or that would pass for an ordinary space. */
const UNSEEN = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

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
    title: title.ok ? visible('The title', title.value) : title,
    perPage: parsePerPage(fields.perPage ?? usualPerPage(format.value, largePrint.value)),
    paper: parseChoice<Paper>(fields.paper ?? 'a4', 'The paper', { a4: 'a4', letter: 'letter' }),
    largePrint,
  });
}

/** How many cards share a page unless a job says otherwise. */
export function usualPerPage({ strip }: Format, largePrint: boolean): PerPage {
  if (largePrint) return 2;
  return strip ? 6 : 4;
}

/** The refusal of a character that cannot go on a card. `what` opens its sentence. */
export function refuseCharacter(what: string, character: string): Failure {
  const code = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
  const name = UNSEEN.test(character) ? 'an invisible character' : quote(character);
  return fail('unprintable', `${what} holds ${name} (${code}), which cannot be printed on a card.`);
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

/** Unlike a title, a code keeps its spaces. Composing its accents changes no card. */
function parseSeries(input: unknown): Result<Seed> {
  if (typeof input !== 'string') return fail('not-text', 'The series code must be text.');
  const series = input.normalize('NFC');
  return [...series].length > LONGEST_SERIES
    ? fail('too-long', `The series code may have up to ${LONGEST_SERIES} characters.`)
    : visible('The series code', series);
}

function visible(what: string, text: string): Result<string> {
  const unseen = UNSEEN.exec(text);
  return unseen ? refuseCharacter(what, unseen[0]) : ok(text);
}
