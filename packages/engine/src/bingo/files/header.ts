import { phrase } from '@parlour/messages';
import { fail, ok, type Result } from '../../result.ts';
import { FORMATS, type Format } from '../formats.ts';
import { findTagKeys, isName, tagsAt, type LabelClue, type TagKeys, type Tags } from './tags.ts';
import { COLUMN } from './vocabulary.ts';

/** A line that names a table's columns. They may stand in any order, and among others. */
export interface Header {
  readonly names: readonly string[];
  /** The places of the columns that hold cells, in the ticket's order. */
  readonly cells: readonly number[];
  readonly tags: TagKeys;
}

/** The names of a ticket's cells, row by row, in a table with a ticket a line: `B1` or `R1C1`. */
export function cellNames({ rows, columns }: Format): string[] {
  return Array.from({ length: rows }, (_, r) =>
    columns.map(({ letter }, c) => (letter ? `${letter}${r + 1}` : `R${r + 1}C${c + 1}`)),
  ).flat();
}

export const LETTERS: readonly string[] = FORMATS.lotto75.columns.map(({ letter }) => letter);

/** The shortest first, because a small ticket's names are among a larger one's. */
const NAME_LISTS = Object.values(FORMATS)
  .map(cellNames)
  .sort((a, b) => a.length - b.length);

const MOST_CLUES = 20;
const NUMBERED = new RegExp(String.raw`^(?:${COLUMN}[ _]?)?(\d)$`, 'iu');

/** Reads a line as a header: of cells' names, of letters, or of numbered columns. */
export function readHeader(fields: readonly string[], line: number): Result<Header | undefined> {
  const names = fields.map((field) => field.toUpperCase());
  const header = (cells: number[]): Result<Header> =>
    ok({ names: fields, cells, tags: findTagKeys(fields) });
  const numbered = [...names.keys()].filter((place) => NUMBERED.test(names[place]!));
  const countsUp = (first: number): boolean =>
    numbered.every((place, c) => names[place]!.endsWith(String(first + c)));
  const hasOnlyNames = !names.some((name) => /\d/.test(name) && !NUMBERED.test(name));
  if (numbered.length >= 3 && hasOnlyNames && [0, 1].some(countsUp)) return header(numbered);
  if (names.filter((name) => /^[A-Z]/.test(name)).length < LETTERS.length) return ok(undefined);
  const present = new Set(names);
  const isOnce = (name: string): boolean =>
    present.has(name) && names.indexOf(name) === names.lastIndexOf(name);
  const count = (list: readonly string[]): number => list.filter(isOnce).length;
  const wanted = LETTERS.every(isOnce)
    ? LETTERS
    : NAME_LISTS.reduce((best, next) => (count(next) > count(best) ? next : best));
  if (2 * count(wanted) < wanted.length) return ok(undefined);
  const missing = wanted.find((name) => !isOnce(name));
  if (missing) return fail('bad-header', phrase('file.bad-header', { line, column: missing }));
  return header(wanted.map((name) => names.indexOf(name)));
}

/** A row's cells and tags, or nothing if it does not line up with its header and so might lose one. */
export function pickFields(
  { names, cells, tags }: Header,
  fields: readonly string[],
): (Tags & { fields: string[]; clues: LabelClue[] }) | undefined {
  if (fields.length !== names.length) return undefined;
  const picked = cells.map((place) => fields[place]!);
  // An index has no name, but neither has the first cell of a row that starts too far left.
  const mayHaveIndex = picked.length > LETTERS.length || picked.at(-1) !== '';
  const isStray = (field: string, place: number): boolean =>
    field !== '' && names[place] === '' && !(place === 0 && mayHaveIndex);
  if (fields.some(isStray)) return undefined;
  const { label, holder } = tagsAt(tags, fields);
  const spare = tags.unknown.filter((place) => !cells.includes(place));
  const opening = spare.filter((place) => place < cells[0]! && place !== tags.label);
  return {
    fields: picked,
    label,
    holder: holder || opening.map((place) => fields[place]!).find(isName),
    clues: spare
      .filter((place) => /\d/.test(fields[place]!))
      .slice(0, MOST_CLUES)
      .map((place) => ({ word: names[place]!, label: fields[place] })),
  };
}
