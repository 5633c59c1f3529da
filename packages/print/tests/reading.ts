import { readFileSync } from 'node:fs';
import { finish, unwrap } from '@parlour/engine';
import { getDocumentProxy } from 'unpdf';
import { parsePrintJob } from '../src/parse-job.ts';
import { printSteps } from '../src/pdf.ts';

const font = (face) => readFileSync(new URL(`../public/fonts/${face}.ttf`, import.meta.url));

export const FONTS = { figures: font('figures'), words: font('words') };

export const jobOf = (fields) => unwrap(parsePrintJob({ series: 'parlour', ...fields }));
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
