import type { Seed } from '@parlour/rng/seed';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { quote } from '../../words.ts';
import { dealTicket } from './deal.ts';
import { FORMATS, type FormatId } from '../formats.ts';

/** The most characters in a series code. More would be too small to read at six cards a page. */
const LONGEST_SERIES = 64;

/** Characters that leave no mark, or that would pass for an ordinary space. */
const UNSEEN = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

/**
 * Reads the code that deals a series of cards, for printing and judging alike. It keeps its case
 * and its spaces, since each gives other cards. Composing its accents changes no card.
 */
export function parseSeries(input: unknown): Result<Seed> {
  if (typeof input !== 'string') return fail('not-text', 'The series code must be text.');
  const series = input.normalize('NFC');
  if (series.length > 2 * LONGEST_SERIES || [...series].length > LONGEST_SERIES) {
    return fail('too-long', `The series code may have up to ${LONGEST_SERIES} characters.`);
  }
  return checkVisible('The series code', series) ?? ok(series);
}

/** Why text cannot go on a card, if it holds a character that nobody could copy from paper. */
export function checkVisible(what: string, text: string): Failure | undefined {
  const unseen = UNSEEN.exec(text);
  return unseen ? refuseCharacter(what, unseen[0]) : undefined;
}

/** The refusal of a character that cannot go on a card. `what` opens its sentence. */
export function refuseCharacter(what: string, character: string): Failure {
  const code = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
  const name = UNSEEN.test(character) ? 'an invisible character' : quote(character);
  return fail('unprintable', `${what} holds ${name} (${code}), which cannot be printed on a card.`);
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
export function topRowOf(format: FormatId, series: Seed, serial: number): number[] {
  return dealTicket(FORMATS[format], series, serial)[0]!.filter((cell) => cell !== null);
}

/** How a card begins under a series code, and under each code that may have been meant. */
export function compareSeries(format: FormatId, series: string, serial: number = 1): string[] {
  if (series === '' || !parseSeries(series).ok) return [];
  const rowOf = (code: string): string => topRowOf(format, code, serial).join(' ');
  return [
    `Card ${serial} (${FORMATS[format].title}) should begin ${rowOf(series)}.`,
    ...otherSpellings(series).map(
      (other) => `If it begins ${rowOf(other)}, the code is ${formatSeries(other)}.`,
    ),
  ];
}

/** "Card 7 of series fair is judged as 75-ball lotto (lotto75)." Another format has other cards. */
export function nameCard(format: FormatId, series: Seed, serial: number): string {
  return `Card ${serial} of series ${formatSeries(series)} is judged as ${FORMATS[format].title} (${format}).`;
}
