/** A line of a list, cut into tidy cells. */
export interface Row {
  /** Counted from 1, as an editor or a spreadsheet shows it. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** A list of one column has no separator but the end of the line. */
export type Separator = '\t' | ';' | ',' | '|' | '\n';

/** What a web page or a word processor leaves in copied text. Emoji need their joiners. */
const UNSEEN = /[\u00AD\u200B\u2060\uFEFF\p{Bidi_Control}]/gu;

/** Markdown's fence or a table's second line, a line between two parts of a list, or a CSV's empty row. */
const RULE = /^(?:[-=_*]{3,}|:--+:?|--+:|:-:|[,;]{2,}|```\w*)$/;

/** The most lines that a quoted cell may run over, so that a stray quote swallows no list. */
const CELL_LINES = 4;

/**
 * The rows that hold something. A cell is quoted only if its quotes enclose all of it: a CSV
 * library would read on from the quote in `"Hi," she said`, and lose items.
 */
export function readRows(text: string, separator: Separator): Row[] {
  const inside = '(?:[^"\n]|"")*';
  const quoted = ` *"(${inside}(?:\n${inside}){0,${CELL_LINES - 1}})" *`;
  const cell = new RegExp(`(?:${quoted}|([^${separator}\n]*))([${separator}\n])`, 'gy');
  const rows: Row[] = [];
  let cells: string[] = [];
  let [line, breaks] = [1, 0];
  for (const [, inQuotes, bare, end] of `${text}\n`.matchAll(cell)) {
    cells.push(tidy(inQuotes?.replaceAll('""', '"') ?? bare!));
    if (inQuotes) breaks += inQuotes.split('\n').length - 1;
    if (end !== '\n') continue;
    if (cells.some((each) => each !== '' && !RULE.test(each))) rows.push({ line, cells });
    [line, breaks, cells] = [line + breaks + 1, 0, []];
  }
  return rows;
}

/** The cells that hold something. */
export function filledIn({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '');
}

function tidy(cell: string): string {
  return cell && cell.replace(UNSEEN, '').normalize('NFC').replace(/\s+/g, ' ').trim();
}
