// Lays text out in a terminal's columns, of which a kanji or an emoji takes two and an accent none.
import stringWidth from 'fast-string-width';

const ELLIPSIS = '…';

/** Where a word may be broken: after a hyphen or a stroke, or anywhere in a script without spaces. */
const JOINT =
  /(?<=\p{L}[-–—/]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー、。])(?![\p{M}\p{P}ー])/u;

export function widthOf(text: string): number {
  return stringWidth(text);
}

/** The width of the widest part that {@link wrapText} would not break. */
export function leastWidthOf(text: string): number {
  return Math.max(...text.split(' ').flatMap((word) => word.split(JOINT).map(widthOf)));
}

/** Text within `width`. If any of it had to go, it ends in an ellipsis. */
export function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (widthOf(kept + segment) >= width) break;
    kept += segment;
  }
  return kept.trimEnd() + ELLIPSIS;
}

/** Breaks text at its spaces into `most` lines or fewer. What still does not fit is shortened. */
export function wrapText(text: string, width: number, most: number = Infinity): string[] {
  const pieces = text
    .split(/(?<= )/)
    .flatMap((word) => (widthOf(word.trimEnd()) > width ? word.split(JOINT) : word));
  const lines = [''];
  for (const piece of pieces) {
    const last = lines.at(-1)!;
    const isFull = last !== '' && widthOf((last + piece).trimEnd()) > width;
    if (isFull && lines.length < most) lines.push(piece);
    else lines[lines.length - 1] = last + piece;
  }
  return lines.map((line) => shorten(line.trimEnd(), width));
}

/** Lines in the middle of a box that holds them, as the rows of that box. */
export function centreLines(
  lines: readonly string[],
  width: number,
  height: number = lines.length,
): string[] {
  const above = (height - lines.length) >> 1;
  return Array.from({ length: height }, (_, row) => {
    const line = lines[row - above] ?? '';
    const spare = Math.max(0, width - widthOf(line));
    return ' '.repeat(spare >> 1) + line + ' '.repeat(spare - (spare >> 1));
  });
}
