// Phrases that wrap and shrink to a box, and never split a word.
import { isRightToLeft } from '../scripts.ts';
import { CAP_HEIGHT, LEADING, type Box, type Face, type Text } from '../shapes.ts';

/** The width of a text at size 1, in whichever face is being set. */
export type Width = (text: string) => number;

export interface Fitted {
  readonly lines: readonly string[];
  readonly size: number;
}

/** Signs that are written without spaces between words, so that only a dictionary tells where one ends. */
const SPACELESS =
  /[\p{scx=Hani}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{Emoji_Presentation}\uFE0F，！？]/u;

/** What must not begin a line. */
const CLINGING = /^[\p{Po}\p{Pe}\p{Pf}\s]/u;

/** The pieces between which a line may break. Each begins with the space before it, if it has one. */
export function piecesOf(text: string): string[] {
  const words = text.split(/(?= )/);
  if (!SPACELESS.test(text)) return words;
  const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
  return words.flatMap((word) => {
    const pieces: string[] = [];
    let before = '';
    for (const { segment } of segmenter.segment(word)) {
      const mayBreak = SPACELESS.test(before) && !/\p{Ps}/u.test(before) && !CLINGING.test(segment);
      pieces.push((mayBreak ? '' : (pieces.pop() ?? '')) + segment);
      before = segment;
    }
    return pieces;
  });
}

/** Fills each line before it starts another. A piece that is too wide has a line to itself. */
export function breakLines(pieces: readonly string[], width: number, widthOf: Width): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const piece of pieces) {
    used += widthOf(piece);
    if (used <= width) lines[lines.length - 1] += piece;
    else used = widthOf(lines[lines.push(piece.trimStart()) - 1]!);
  }
  return lines;
}

/** The largest setting of a text in a box, up to `largest`, on as few and as even lines as allow it. */
export function fit(
  text: string,
  { width, height }: Pick<Box, 'width' | 'height'>,
  largest: number,
  widthOf: Width,
): Fitted {
  const pieces = piecesOf(text);
  let best: Fitted = { lines: [text], size: 0 };
  for (let count = 1; count <= pieces.length; count++) {
    const tallest = Math.min(largest, height / (count * LEADING));
    if (tallest <= best.size) break;
    const lines = count === 1 ? [text] : evenLines(pieces, count, widthOf);
    const size = Math.min(tallest, width / Math.max(...lines.map(widthOf)));
    if (size > best.size) best = { lines, size };
  }
  return best;
}

/** Draws lines in the middle of a box. */
export function centre({ lines, size }: Fitted, box: Box, face: Face, colour: string): Text[] {
  const first = box.y + (box.height + size * (CAP_HEIGHT - LEADING * (lines.length - 1))) / 2;
  return lines.map((text, index) => ({
    kind: 'text',
    text,
    face,
    size,
    colour,
    x: box.x + box.width / 2,
    y: first + index * LEADING * size,
    anchor: 'middle',
    room: box.width,
    ...(isRightToLeft(lines.join(' ')) && { direction: 'rtl' }),
  }));
}

/** The narrowest way to put the pieces on so many lines. */
function evenLines(pieces: readonly string[], count: number, widthOf: Width): string[] {
  let [tooNarrow, enough] = [0, pieces.reduce((sum, piece) => sum + widthOf(piece), 1)];
  while (enough - tooNarrow > 0.05) {
    const width = (tooNarrow + enough) / 2;
    if (breakLines(pieces, width, widthOf).length <= count) enough = width;
    else tooNarrow = width;
  }
  return breakLines(pieces, enough, widthOf);
}

/** Fitting asks for the same words many times, and shaping them is slow. */
export function remembering(widthOf: Width): Width {
  const known = new Map<string, number>();
  return (text) => known.get(text) ?? known.set(text, widthOf(text)).get(text)!;
}
