// What a card must know of the world's scripts, without their fonts.
import type { Measure } from './shapes.ts';

const RIGHT_TO_LEFT =
  /^\P{L}*[\p{sc=Hebr}\p{sc=Arab}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}\p{sc=Adlm}]/u;

/** A space, or where a word may start in Chinese or Japanese, which have none. */
const BREAK = / |(?<=[\p{sc=Hani}\p{sc=Hira}、。・])(?=[\p{sc=Hani}\p{sc=Kana}])/gu;

/** Each kind of character, and its usual width at size 1. The first that matches counts. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[\s.,:'()]/u, 0.3],
  [/\p{Emoji_Presentation}/u, 1.25],
  [/[\p{scx=Hani}\p{scx=Kana}\p{sc=Hira}\p{sc=Hang}\uFF01-\uFF60]/u, 1],
  [/\p{Lu}/u, 0.7],
  [/\p{sc=Arab}/u, 0.5],
  [/./u, 0.6],
];

/** Whether a text reads from the right, which its first letter decides. */
export function isRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** A text that keeps its own order inside a line that reads from the left. */
export function isolate(text: string): string {
  return isRightToLeft(text) ? `\u2067${text}\u2069` : text;
}

/** Every way to put a text on two lines. */
export function splitsOf(text: string): [string, string][] {
  return [...text.matchAll(BREAK)].map(({ index }) => [
    text.slice(0, index),
    text.slice(index).trimStart(),
  ]);
}

/** Stands in for measuring, where the fonts will be those of whoever opens the file. */
export const estimate: Measure = (text) =>
  [...text].reduce((sum, sign) => sum + WIDTHS.find(([kind]) => kind.test(sign))![1], 0);
