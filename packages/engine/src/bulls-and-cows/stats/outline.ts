import { phrase } from '@parlour/messages';
import { readJson } from '../../input.ts';
import { fail, ok, type Result } from '../../result.ts';

/**
 * A JSON object whose lists' entries are still text. `JSON.parse` builds all that it is given
 * before any of it can be checked, and 48 MB of `[]` or `{}` come to gigabytes.
 */
export interface Outline {
  /** The document, with a stand-in for each object or list that lies two levels deep. */
  readonly top: unknown;
  /** The value that an entry of one of its lists stands for. */
  readonly open: (entry: unknown) => Result<unknown>;
}

/** The most characters parsed at once: enough for the longest game, or the most games' stand-ins. */
const LONGEST_PIECE = 4_000_000;

/** A history's deepest values, its moves, lie five levels down. */
const DEEPEST = 32;

const ENTRY_DEPTH = 2;

/** Reads the top of a JSON document. The time and memory that junk can cost are small. */
export function parseOutline(text: string): Result<Outline> {
  const pieces: string[] = [];
  let outline = '';
  let from = 0;
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length && outline.length <= LONGEST_PIECE; at++) {
    const character = text[at];
    if (isInString) {
      if (character === '\\') at++;
      else if (character === '"') isInString = false;
    } else if (character === '"') {
      isInString = true;
    } else if (character === '{' || character === '[') {
      if (depth === DEEPEST) return fail('too-deep', phrase('stats.file-too-deep'));
      if (depth++ !== ENTRY_DEPTH) continue;
      outline += `${text.slice(from, at)}[${pieces.length}]`;
      from = at;
    } else if ((character === '}' || character === ']') && --depth === ENTRY_DEPTH) {
      pieces.push(text.slice(from, at + 1));
      from = at + 1;
    }
  }
  const isCutShort = depth > 0 && outline.length <= LONGEST_PIECE;
  const top = isCutShort ? notJson() : parsePiece(outline + text.slice(from));
  if (!top.ok) return top;
  return ok({
    top: top.value,
    open: (entry) => (Array.isArray(entry) ? parsePiece(pieces[entry[0] as number]!) : ok(entry)),
  });
}

function parsePiece(text: string): Result<unknown> {
  if (text.length > LONGEST_PIECE) return fail('too-large', phrase('stats.file-holds-too-much'));
  const value = readJson(text);
  return value === undefined ? notJson() : ok(value);
}

function notJson(): Result<never> {
  return fail('damaged', phrase('stats.file-not-json'));
}
