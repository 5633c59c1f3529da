import { fail, ok, type Result } from '../../result.ts';
import { formatNumber } from '../../words.ts';
import { FORMATS, type Format } from '../formats.ts';

/** Picks a row's cells out of its fields, in the ticket's order. */
export type Selector = (fields: readonly string[]) => readonly string[];

/** The names of a ticket's cells, row by row, in a table with a ticket a line: `B1` or `R1C1`. */
export function cellNames({ rows, columns }: Format): string[] {
  return Array.from({ length: rows }, (_, r) =>
    columns.map(({ letter }, c) => (letter ? `${letter}${r + 1}` : `R${r + 1}C${c + 1}`)),
  ).flat();
}

const LETTERS = FORMATS.lotto75.columns.map(({ letter }) => letter);

/** The shortest first, because a small ticket's names are among a larger one's. */
const NAME_LISTS = Object.values(FORMATS)
  .map(cellNames)
  .sort((a, b) => a.length - b.length);

/**
 * How to read the rows under a heading that names a ticket's columns or cells. It lets them stand
 * in any order and among others, such as the players' names. Any other heading gives `undefined`.
 */
export function readHeader(fields: readonly string[], line: number): Result<Selector | undefined> {
  if (fields.length < LETTERS.length) return ok(undefined);
  const header = fields.map((field) => field.toUpperCase());
  const isNamedOnce = (name: string): boolean =>
    header.includes(name) && header.indexOf(name) === header.lastIndexOf(name);
  if (LETTERS.every(isNamedOnce)) return ok(selector(header, LETTERS));
  const count = (names: readonly string[]): number => names.filter(isNamedOnce).length;
  const names = NAME_LISTS.reduce((best, next) => (count(next) > count(best) ? next : best));
  if (2 * count(names) < names.length) return ok(undefined);
  const missing = names.find((name) => !isNamedOnce(name));
  if (missing)
    return fail(
      'bad-header',
      `Line ${formatNumber(line)}: the header needs one column ${missing}.`,
    );
  return ok(selector(header, isNamedOnce('SERIAL') ? ['SERIAL', ...names] : names));
}

/** A row that does not line up with its header keeps all its fields, so that none is lost unseen. */
function selector(header: readonly string[], names: readonly string[]): Selector {
  const places = names.map((name) => header.indexOf(name));
  return (fields) => {
    const linesUp =
      fields.length === header.length &&
      fields.every((field, at) => field === '' || header[at] !== '');
    return linesUp ? places.map((place) => fields[place]!) : fields;
  };
}
