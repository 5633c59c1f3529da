import { fieldsOf } from '../../input.ts';
import { fail, ok, type Result } from '../../result.ts';
import { formatNumber } from '../../words.ts';
import { MAX_SERIES } from '../deal.ts';
import type { Format } from '../formats.ts';
import { parseCell } from './lines.ts';
import { zeroAsBlank, type Found } from './tables.ts';

/** A comma before a closing bracket, or a word without quotes. The parser gives neither a place. */
const USUAL_SLIP = /,\s*[\]}]|(?<=[[,:\s])(?!null|true|false)[a-z']+\s*[,\]}]/i;

/** Whether a text is meant as JSON. A title in brackets, or a marked number, is not. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(\{|\[\s*[[{\]])/.test(text);
}

/** Reads JSON, naming the line at fault where the parser gives a place. */
export function parseJson(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text.trim()));
  } catch (error) {
    const place = Number(
      /position (\d+)/.exec(String(error))?.[1] ?? text.trim().search(USUAL_SLIP),
    );
    const line = text.slice(0, text.search(/\S/) + place).split('\n').length;
    const near = place >= 0 ? ` near line ${formatNumber(line)}` : '';
    return fail(
      'not-json',
      `The file is not valid JSON${near}; check its commas, quotes and brackets.`,
    );
  }
}

/** The tickets in JSON: one, a list of them, or what `bingo` and `bingo tickets` write. */
export function findTickets(format: Format, json: unknown): Found[] {
  const { tickets } = fieldsOf(json);
  if (Array.isArray(tickets)) return findTickets(format, tickets);
  if (!Array.isArray(json)) return rowsOf(json) === undefined ? [] : [found(format, json)];
  const first: unknown = json[0];
  const startsWithRow = Array.isArray(first) && !Array.isArray(first[0]);
  // One too many is enough to refuse the file.
  const items: unknown[] = startsWithRow ? [json] : json.slice(0, MAX_SERIES + 1);
  return items.map((item) => found(format, item));
}

function found(format: Format, item: unknown): Found {
  const rows = rowsOf(item) ?? item;
  const serial = tidyCell(fieldsOf(item).serial);
  const tidyRow = (row: unknown, r: number): unknown =>
    Array.isArray(row)
      ? row.map((cell, c) => zeroAsBlank(format, tidyCell(cell), r * row.length + c))
      : row;
  return {
    rows: Array.isArray(rows) ? rows.map(tidyRow) : rows,
    ...(Number.isSafeInteger(serial) && { serial: serial as number }),
  };
}

function tidyCell(cell: unknown): unknown {
  const read = typeof cell === 'string' ? parseCell(cell.trim()) : undefined;
  return read === undefined ? cell : read;
}

function rowsOf(item: unknown): unknown {
  const { rows, ticket } = fieldsOf(item);
  return rows ?? ticket;
}
