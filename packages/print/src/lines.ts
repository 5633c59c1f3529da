// Words that must fit a width, which is given for size 1.
import type { Measure } from './shapes.ts';

/** The text, or as much of it as fits before an ellipsis. */
export function shorten(text: string, width: number, measure: Measure): string {
  if (measure(text, 'words') <= width) return text;
  const letters = [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
  const cut = (length: number): string => `${letters.slice(0, length).join('').trimEnd()}…`;
  let [fits, tooLong] = [0, letters.length];
  while (tooLong - fits > 1) {
    const length = Math.floor((fits + tooLong) / 2);
    if (measure(cut(length), 'words') <= width) fits = length;
    else tooLong = length;
  }
  return cut(fits);
}

/** Breaks a text at its spaces. A word that is too wide has a line to itself. */
export function wrap(text: string, width: number, measure: Measure): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && measure(longer, 'words') <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
