import { phrase } from '@parlour/messages';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';
import { MAX_SERIES } from '../tickets/deal.ts';
import type { Format } from '../formats.ts';
import { parseCell } from './fields.ts';
import { findTagKeys, isName, tagsAt, type Found, type Reading } from './tags.ts';
import { zeroAsBlank } from './grid.ts';
import { LETTERS } from './header.ts';

/** A comma before a closing bracket, or a word without quotes. The parser gives neither a place. */
const USUAL_SLIP = /,\s*[\]}]|(?<=[[,:\s])(?!null|true|false)[a-z']+\s*[,\]}]/i;

/** Enough to tell a ticket with extra rows how many it has, and quick to turn into rows. */
const LONGEST_COLUMN = 25;

const MOST_NAMED = 10;

/** Whether a text is meant as JSON. A title in brackets, or a marked number, is not. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(\{|\[\s*[[{\]])/.test(withoutWrapping(text));
}

export function parseJson(wrapped: string): Result<unknown> {
  const text = withoutWrapping(wrapped);
  try {
    const json: unknown = JSON.parse(text.trim());
    return checkKeys(text) ?? ok(json);
  } catch (error) {
    const place = Number(
      /position (\d+)/.exec(String(error))?.[1] ?? text.trim().search(USUAL_SLIP),
    );
    if (place < 0) return fail('not-json', phrase('file.not-json'));
    return fail(
      'not-json',
      phrase('file.not-json-near', { line: lineAt(text, text.search(/\S/) + place) }),
    );
  }
}

/** Takes valid JSON. The parser keeps only a repeated key's last value, which would lose a ticket. */
function checkKeys(json: string): Failure | undefined {
  const openObjects: Set<string>[] = [];
  let [opening, closing] = [0, 0];
  for (let at = 0; at < json.length; at++) {
    if (json[at] === '{') openObjects.push(new Set());
    if (json[at] === '}') openObjects.pop();
    if (json[at] === '"') {
      opening = at++;
      while (json[at] !== '"') at += json[at] === '\\' ? 2 : 1;
      closing = at;
    }
    if (json[at] !== ':') continue;
    const key = JSON.parse(json.slice(opening, closing + 1)) as string;
    const seen = openObjects.at(-1)!;
    if (seen.has(key)) {
      const line = lineAt(json, opening);
      return fail('repeated-key', phrase('file.repeated-key', { line, given: quoted(key) }));
    }
    seen.add(key);
  }
  return undefined;
}

function lineAt(text: string, place: number): number {
  return text.slice(0, place).split('\n').length;
}

/** Reads JSON as a format's tickets: one, a list of them, or an object that has each under its label. */
export function findTickets(format: Format, json: unknown): Reading {
  const fields = partsOf(json);
  const all = [fields.tickets, fields.cards].find((part) => typeof part === 'object') ?? json;
  const items = itemsIn(all);
  const used = new Set([all, gridOf(all), fields.drawn, ...items.map(([, item]) => item)]);
  const unread = Object.keys(fields).filter(
    (key) => !isLetter(key) && !used.has(fields[key]) && mayHoldTicket(fields[key]),
  );
  return {
    tickets: items.map(([key, item]) => readTicket(format, key, item)),
    drawn: fields.drawn,
    remarks: unread
      .slice(0, MOST_NAMED)
      .map((key) => phrase('file.part-passed-over', { given: quoted(key) })),
    failure: items.length > 0 ? undefined : fail('no-tickets', phrase('file.no-ticket-in-json')),
  };
}

function mayHoldTicket(part: unknown): boolean {
  if (typeof part === 'string') return /^\s*\d+([\s,;]+\d+){2}/.test(part);
  return Array.isArray(part) || itemsIn(part).length > 0;
}

/** Each ticket, after the key that it stands under. One too many is enough to refuse the file. */
function itemsIn(all: unknown): [string, unknown][] {
  if (Array.isArray(all) && !isRow(all[0])) {
    return all.slice(0, MAX_SERIES + 1).map((item) => ['', item]);
  }
  if (gridOf(all)) return [['', all]];
  const isTicket = (part: unknown): boolean => gridOf(part) !== undefined && !isRow(part);
  const parts = partsOf(all);
  const items: [string, unknown][] = [];
  for (const key in parts) {
    if (/^\d+$/.test(key) || isTicket(parts[key])) items.push([key, parts[key]]);
    if (items.length > MAX_SERIES) break;
  }
  return items;
}

/** JSON is often pasted in a Markdown fence, or under a comment. The lines keep their numbers. */
function withoutWrapping(text: string): string {
  return text.replace(/^(```|\/\/|#).*/gm, '');
}

function readTicket(format: Format, key: string, item: unknown): Found {
  const grid = gridOf(item) ?? item;
  const written = rowsOfColumns(grid) ?? grid;
  const rows = Array.isArray(written)
    ? written.map((row: unknown) => byLetter(row) ?? row)
    : undefined;
  const tidyRow = (row: unknown, r: number): unknown =>
    Array.isArray(row)
      ? row.map((cell, c) => zeroAsBlank(format, tidyCell(cell), r * row.length + c))
      : row;
  const isSign = (cell: unknown): boolean => cell !== null && cell !== '' && !tidyCell(cell);
  const parts = Object.entries(partsOf(item)).filter(
    ([, part]) => typeof part === 'string' || typeof part === 'number',
  );
  const keys = findTagKeys(parts.map(([name]) => name));
  const values = parts.map(([, part]) => String(part));
  const { label, holder } = tagsAt(keys, values);
  return {
    rows: rows?.map(tidyRow),
    label: label ?? (isName(key) ? undefined : key),
    holder: holder || (isName(key) ? key : undefined),
    hasSign: rows?.flat().some(isSign) ?? false,
  };
}

/** Unlike `fieldsOf`, this makes no copy: a file is looked through once for every format. */
function partsOf(item: unknown): Readonly<Record<string, unknown>> {
  const isObject = typeof item === 'object' && item !== null && !Array.isArray(item);
  return isObject ? (item as Record<string, unknown>) : {};
}

function gridOf(item: unknown): unknown {
  const { rows, ticket, card, grid, numbers } = partsOf(item);
  const isGrid = (part: unknown): boolean => Array.isArray(part) || byLetter(part) !== undefined;
  return [rows, ticket, card, grid, numbers, item].find(isGrid);
}

function isRow(item: unknown): boolean {
  const cells = byLetter(item) ?? item;
  return Array.isArray(cells) && !Array.isArray(cells[0]) && !byLetter(cells[0]);
}

function isLetter(key: string): boolean {
  return LETTERS.includes(key.toUpperCase());
}

/** What an object holds under B, I, N, G and O, if it has them all. */
function byLetter(item: unknown): unknown[] | undefined {
  const fields = partsOf(item);
  const keys = LETTERS.map((letter) => (letter in fields ? letter : letter.toLowerCase()));
  return keys.every((key) => key in fields) ? keys.map((key) => fields[key]) : undefined;
}

function rowsOfColumns(grid: unknown): unknown[][] | undefined {
  const lists = byLetter(grid);
  const isColumn = (list: unknown): list is unknown[] =>
    Array.isArray(list) && list.length <= LONGEST_COLUMN;
  if (!lists?.every(isColumn)) return undefined;
  // Under N, the free centre is often left out.
  const columns = lists.map((list, c) =>
    c === 2 && list.length === 4 ? list.toSpliced(2, 0, 0) : list,
  );
  const longest = columns.reduce((a, b) => (b.length > a.length ? b : a));
  return longest.map((_, r) => columns.map((column) => column[r] ?? null));
}

function tidyCell(cell: unknown): unknown {
  const read = typeof cell === 'string' ? parseCell(cell.trim()) : undefined;
  return read === undefined ? cell : read;
}
