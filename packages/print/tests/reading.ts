import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { finish, unwrap } from '@parlour/engine';
import { getDocumentProxy } from 'unpdf';
import { parsePrintJob } from '../src/job.ts';
import { printSteps } from '../src/pdf.ts';

const font = (path) =>
  readFileSync(createRequire(import.meta.url).resolve(`@expo-google-fonts/${path}.ttf`));

/** What src/fonts.ts gives once it is bundled. */
export const FONTS = {
  figures: font('bitter/700Bold/Bitter_700Bold'),
  words: font('noto-sans/600SemiBold/NotoSans_600SemiBold'),
};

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
