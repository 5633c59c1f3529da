import { dsvFormat } from 'd3-dsv';
import { columnOf, FORMATS } from '../formats.ts';
import { FREE } from './vocabulary.ts';

/** A number, or nothing where the file has a blank, `FREE` or a sign for one. */
export type Cell = number | null;

const PARSERS = ['\t', ';', '|', ','].map((separator) => ({ separator, ...dsvFormat(separator) }));

const NUMBER = /^'?(\d{1,9})(\.0+|,00?)?$/;
const LETTERED = /^([bingo])[ -]?(\d{1,2})$/i;
const NO_NUMBER = new RegExp(`^(${FREE}|fs?|x|null|[-–—_.·*★☆]*)$`, 'iu');
const FREE_CELL = new RegExp(FREE, 'giu');

/** Reads one cell as people write it, or gives `undefined`. */
export function parseCell(field: string): Cell | undefined {
  const digits = NUMBER.exec(field)?.[1];
  if (digits) return Number(digits);
  return NO_NUMBER.test(field) ? null : undefined;
}

export function countNumbers(fields: readonly string[]): number {
  return fields.filter((field) => NUMBER.test(field)).length;
}

/**
 * Splits a line at the separator that yields the most numbers, or else at its spaces. So neither
 * `Anna; Bob` nor `30,00` is cut in two, and a typed line among pasted ones reads too.
 */
export function splitLine(raw: string): string[] {
  // Brackets are how a printed ticket shows its marks. The parser takes whatever follows a closing
  // quote for a separator. A free cell may be two words, and must not be two fields.
  const line = raw
    // Normalising would make the Spanish for "number" a plain "no".
    .replace(/(?<=n)º/gi, '.º')
    .normalize('NFKC')
    .replace(/[[\]]/g, ' ')
    .replace(/" +(?=[\t;|,])/g, '"')
    .replace(FREE_CELL, (words) => (words.includes(' ') ? 'free' : words));
  const tidy = (field: string): string => field.trim().replace(/^"(.*)"$/, '$1');
  const [best] = PARSERS.filter(({ separator }) => line.includes(separator))
    .map((parser) => parser.parseRows(line).flat().map(tidy))
    .sort((a, b) => countNumbers(b) - countNumbers(a) || b.length - a.length);
  return withoutLetters(best ?? line.trim().split(/\s+/).map(tidy));
}

/** A row may be typed as it is called, `B1 I30 N34`. A header's `B1,I1,N1` has the wrong numbers. */
function withoutLetters(fields: string[]): string[] {
  const bare = fields.map((field) => {
    const [, letter = '', digits] = LETTERED.exec(field) ?? [];
    const column = columnOf(FORMATS.lotto75, Number(digits));
    return FORMATS.lotto75.columns[column]?.letter === letter.toUpperCase() ? digits! : field;
  });
  const changed = fields.filter((field, index) => field !== bare[index]);
  return new Set(changed.map((field) => field.charAt(0).toUpperCase())).size > 1 ? bare : fields;
}
