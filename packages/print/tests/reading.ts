import { readFileSync } from 'node:fs';
import { finish, unwrap } from '@parlour/engine';
import { parseDeckGame } from '@parlour/engine/internal/bingo';
import { getDocumentProxy } from 'unpdf';
import { parsePrintJob } from '../src/parse-job.ts';
import { printSteps } from '../src/pdf.ts';

const font = (face) => readFileSync(new URL(`../public/fonts/${face}.ttf`, import.meta.url));

export const FONTS = { figures: font('figures'), words: font('words') };

export const jobOf = ({ game, ...fields }) =>
  unwrap(parsePrintJob({ series: 'parlour', ...fields }, game && unwrap(parseDeckGame(game))));
export const print = (fields) => unwrap(finish(printSteps(jobOf(fields), FONTS)));

/** Each page's size and its pieces of text, placed from the top left, as PDF.js reads them. */
export async function readPages(bytes) {
  const pdf = await getDocumentProxy(bytes);
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view;
    const texts = (await page.getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, transform: [size, , , , x, y], width }) => {
        return { text: str, size, left: x, right: x + width, baseline: height - y };
      });
    pages.push({ width, height, texts });
  }
  return pages;
}

const topOf = ({ baseline, size }) => baseline - 0.72 * size;

/** Whether a piece of text lies in a box. */
export const within =
  ({ x, y, width, height }) =>
  (piece) =>
    piece.left > x - 1 &&
    piece.right < x + width + 1 &&
    topOf(piece) > y - 1 &&
    piece.baseline < y + height;

/** The pieces of text that cover another. */
export function overlapsIn(texts) {
  const covers = (a, b) =>
    a !== b &&
    a.left < b.right &&
    b.left < a.right &&
    topOf(a) < b.baseline &&
    topOf(b) < a.baseline;
  return texts.filter((a) => texts.some((b) => covers(a, b)));
}

export const wordsOf = (texts) => texts.map(({ text }) => text).join(' ');
export const numbersOf = (texts) => texts.filter(({ text }) => /^\d+( \d+)*$/.test(text));
