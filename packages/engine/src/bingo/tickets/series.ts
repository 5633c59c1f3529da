import { phrase, type Phrase, type Words } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { formatOf, type Formatted } from '../format-of.ts';
import { dealTicket } from './deal.ts';
import { ballName, type FormatId } from '../formats.ts';

/** The most characters in a series code. More would be too small to read at six cards a page. */
const LONGEST_SERIES = 64;

/** Characters that leave no mark, or that would pass for an ordinary space. */
const UNSEEN = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

/**
 * Reads the code that deals a series of cards, for printing and judging alike. It keeps its case
 * and its spaces, since each gives other cards. Composing its accents changes no card.
 */
export function parseSeries(input: unknown): Result<Seed> {
  if (typeof input !== 'string') return fail('not-text', phrase('tickets.series-not-text'));
  const what = phrase('tickets.series-code');
  const series = input.normalize('NFC');
  if (series.length > 2 * LONGEST_SERIES || [...series].length > LONGEST_SERIES) {
    return fail('too-long', phrase('input.too-long', { what, most: LONGEST_SERIES }));
  }
  return checkVisible(what, series) ?? ok(series);
}

/** Why text cannot go on a card, if it holds a character that nobody could copy from paper. */
export function checkVisible(what: Words, text: string): Failure | undefined {
  const unseen = UNSEEN.exec(text);
  if (!unseen) return undefined;
  return fail(
    'unprintable',
    phrase('tickets.invisible-character', { what, code: codeOf(unseen[0]) }),
  );
}

/** A character's number in Unicode: "U+200B". */
export function codeOf(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** A code as it is shown: in quotes, if it has spaces that could be overlooked. */
export function formatSeries(series: Seed): string {
  return /^$|^ | $| {2}/.test(series) ? `“${series}”` : series;
}

/** The codes that someone who typed this one may have meant: in the other case, or less spaced. */
export function otherSpellings(series: Seed): Seed[] {
  const tidy = series.replace(/ +/g, ' ').trim();
  const spellings = new Set([series.toLowerCase(), tidy, tidy.toLowerCase(), tidy.toUpperCase()]);
  return [...spellings].filter((other) => other !== series && parseSeries(other).ok);
}

/** The top row of a card, which is enough to tell on paper whether the code is right. */
export function topRowOf(game: FormatId | Formatted, series: Seed, serial: number): string[] {
  const format = formatOf(game);
  return dealTicket(format, series, serial)[0]!
    .filter((cell) => cell !== null)
    .map((ball) => (format.deck ? `“${ballName(format, ball)}”` : String(ball)));
}

/**
 * How a card begins under a series code, and under each code that may have been meant. A page of a
 * book is `dealtFrom` another series than the night's.
 */
export function compareSeries(
  format: FormatId | Formatted,
  series: string,
  serial: number = 1,
  dealtFrom = (code: Seed): Seed => code,
): Phrase[] {
  if (series === '' || !parseSeries(series).ok) return [];
  const rowOf = (code: string): string => topRowOf(format, dealtFrom(code), serial).join(' ');
  return [
    phrase('tickets.should-begin', { serial, format: formatOf(format).name, row: rowOf(series) }),
    ...otherSpellings(series).map((other) =>
      phrase('tickets.if-it-begins', { row: rowOf(other), series: formatSeries(other) }),
    ),
  ];
}

/** "Card 7 of series fair is judged as 75-ball lotto (lotto75)." Another format has other cards. */
export function nameCard(format: FormatId, series: Seed, serial: number): Phrase {
  return phrase('tickets.judged-as', {
    serial,
    series: formatSeries(series),
    format: formatOf(format).name,
    id: format,
  });
}
