import { phrase, type Words } from '@parlour/messages';
import { fail, ok, type Failure, type Result } from '../../../result.ts';
import { DECK_LIMITS, type Item } from '../deck.ts';
import { readEntries } from './columns.ts';
import { mergeEntries } from './merge.ts';
import { readTable } from './separator.ts';

/** Room for the longest question and answer on every item of the largest deck. */
export const MAX_LIST_BYTES = 1024 * 1024;

/** Lines that say something. Merging may make 1,000 items of many more. */
const MOST_LINES = DECK_LIMITS.items * DECK_LIMITS.questions;

export interface List {
  readonly items: Item[];
  /** What stood above the list, if something did. */
  readonly title?: string;
  /** What was left out, merged or assumed. */
  readonly notes: Words[];
}

/**
 * Reads a list as people keep it: an item a line, or what is called and then what is on the card,
 * as CSV or TSV. A file's `name` helps to tell commas in phrases from those between columns. The
 * list may be too short to fill a card, or empty.
 */
export function readList(input: string, name: string = ''): Result<List> {
  if (input.length > MAX_LIST_BYTES) return listTooLarge();
  const text = input
    // eslint-disable-next-line no-control-regex -- DOS ends a file with Ctrl-Z.
    .replace(/^\uFEFF|\x1A$/g, '')
    .replace(/\r{0,2}\n|[\r\v\f\u0085\u2028\u2029]/g, '\n');
  const refusal = checkText(text);
  if (refusal) return refusal;
  const table = readTable(text, name);
  if (!table.ok) return table;
  if (table.value.rows.length > MOST_LINES) return tooMany();
  const read = readEntries(table.value.rows);
  if (!read.ok) return read;
  const merged = mergeEntries(read.value.entries);
  if (!merged.ok) return merged;
  const { title } = read.value;
  const notes = [table, read, merged].flatMap(({ value }) => value.notes);
  return ok({ items: merged.value.items, ...(title && { title }), notes });
}

export function listTooLarge(): Failure {
  return fail('too-large', phrase('list.too-large', { size: MAX_LIST_BYTES / 2 ** 20 }));
}

function tooMany(): Failure {
  return fail('too-large', phrase('deck.too-many', { most: DECK_LIMITS.items }));
}

function checkText(text: string): Failure | undefined {
  const lines = text.split('\n');
  if (lines.filter((line) => /[^\s,;]/.test(line)).length > MOST_LINES) return tooMany();
  // A card with a letter missing would be printed before anybody noticed.
  const line = lines.findIndex((each) => each.includes('\uFFFD')) + 1;
  return line ? fail('not-unicode', phrase('list.not-unicode', { line })) : undefined;
}
