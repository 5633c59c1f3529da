import type { Key } from './terminal.ts';

/** Lines of text, and the place in them where the next character goes. */
export interface Typing {
  readonly text: string;
  readonly at: number;
}

const TYPED: Readonly<Record<Key, string>> = { enter: '\n', tab: '\t', space: ' ' };
const LINES: Readonly<Record<Key, number>> = { up: -1, down: 1, pageup: -10, pagedown: 10 };

/** What a reader takes for single characters: an emoji with its joiners, a letter with its accent. */
export function lettersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

export function typed({ text, at }: Typing, keys: readonly Key[]): Typing {
  const added = keys.map((key) => TYPED[key] ?? key).join('');
  return { text: text.slice(0, at) + added + text.slice(at), at: at + added.length };
}

/** After backspace or delete. */
export function erased(typing: Typing, key: Key): Typing {
  const { text, at } = typing;
  const other = moved(typing, key === 'backspace' ? 'left' : 'right').at;
  const [from, to] = [Math.min(at, other), Math.max(at, other)];
  return { text: text.slice(0, from) + text.slice(to), at: from };
}

/** After an arrow, or Home, End, Page Up or Page Down. */
export function moved({ text, at }: Typing, key: Key): Typing {
  const lines = text.split('\n');
  const { row, before, after } = placeOf({ text, at });
  const to = (place: number): Typing => ({ text, at: Math.max(0, Math.min(text.length, place)) });
  if (key === 'home') return to(at - before.length);
  if (key === 'end') return to(at + after.length);
  if (key === 'left') return to(at - (lettersOf(before).at(-1)?.length ?? 1));
  if (key === 'right') return to(at + (lettersOf(after)[0]?.length ?? 1));
  const next = Math.max(0, Math.min(lines.length - 1, row + LINES[key]!));
  const start = lines.slice(0, next).reduce((sum, line) => sum + line.length + 1, 0);
  // From a line's end, or an empty line, it keeps to the ends, where a list is mended.
  const column = after === '' ? undefined : lettersOf(before).length;
  return to(start + lettersOf(lines[next]!).slice(0, column).join('').length);
}

/** The cursor's line, from 0, and that line's text on either side of it. */
export function placeOf({ text, at }: Typing): { row: number; before: string; after: string } {
  const above = text.slice(0, at).split('\n');
  return { row: above.length - 1, before: above.at(-1)!, after: text.slice(at).split('\n', 1)[0]! };
}
