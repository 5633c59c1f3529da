import { finish } from '@parlour/engine';
import { dealTicket, FORMATS } from '@parlour/engine/internal/bingo';
import { loadLanguage } from '@parlour/messages/load';
import { getMeta } from 'unpdf';
import { afterEach, describe, expect, test } from 'vitest';
import {
  FONTS,
  jobOf,
  numbersOf,
  overlapsIn,
  print,
  readPages,
  within,
  wordsOf,
} from '../tests/reading.ts';
import { PER_PAGE } from './job.ts';
import { printSteps } from './pdf.ts';
import { layOutSheet } from './sheet.ts';

const SERIAL = /^No\. (\d+)$/;

/** The pieces of text of each card, by where they lie. None may lie elsewhere or cover another. */
async function readCards(fields) {
  const { places } = layOutSheet(jobOf(fields));
  return (await readPages(print(fields))).flatMap(({ width, height, texts }) => {
    const page = { x: 36, y: 36, width: width - 72, height: height - 72 };
    expect(texts.filter(within(page))).toEqual(texts);
    expect(overlapsIn(texts)).toEqual([]);
    const cards = places.map((place) => texts.filter(within(place)));
    expect(cards.flat()).toHaveLength(texts.length);
    return cards.filter((card) => card.length > 0);
  });
}

const serialOf = (card) => Number(card.map(({ text }) => SERIAL.exec(text)).find(Boolean)[1]);

describe.each(Object.values(FORMATS))('$id', (format) => {
  test.each(PER_PAGE)(
    '%i a page: the cards asked for, as the engine deals them',
    async (perPage) => {
      const cards = await readCards({ format: format.id, perPage, serials: '5-9, 95, 10000' });
      expect(cards.map(serialOf)).toEqual([5, 6, 7, 8, 9, 95, 10_000]);
      for (const card of cards) {
        const seen = numbersOf(card).sort(
          (a, b) => Math.round(a.baseline - b.baseline) || a.left - b.left,
        );
        const dealt = dealTicket(format, 'parlour', serialOf(card)).flat().filter(Boolean);
        expect(wordsOf(seen)).toBe(dealt.join(' '));
        expect(wordsOf(card)).toContain('Series parlour');
        expect(wordsOf(card)).toContain(`${format.title} (${format.id})`);
      }
    },
  );

  test.each(PER_PAGE)(
    '%i a page: the widest title and code fit in large print',
    async (perPage) => {
      const [title, series] = [`${'Щ'.repeat(39)} ${'W'.repeat(40)}`, 'W'.repeat(64)];
      const fields = { format: format.id, perPage, title, series, largePrint: true };
      const [card] = await readCards({
        ...fields,
        serials: '10000',
        paper: 'letter',
        url: 'hall.example',
      });
      expect(wordsOf(card)).toContain(title);
      expect(wordsOf(card)).toContain(series);
    },
  );
});

test('each page of 90-ball tickets is a strip with every ball once', async () => {
  const pages = await readPages(print({ format: 'uk90', serials: '7-18' }));
  expect(pages).toHaveLength(2);
  for (const [index, { texts }] of pages.entries()) {
    const balls = wordsOf(numbersOf(texts)).split(' ').map(Number);
    expect(balls.sort((a, b) => a - b)).toEqual(Array.from({ length: 90 }, (_, ball) => ball + 1));
    expect(texts.filter(({ text }) => text === `Strip ${index + 2}`)).toHaveLength(6);
  }
});

test.each([
  [{ paper: 'a4' }, [595.28, 841.89]],
  [{ paper: 'Letter' }, [612, 792]],
  [{ paper: 'letter', perPage: 2 }, [792, 612]],
])('%j has pages of %j points', async (fields, size) => {
  const [{ width, height }] = await readPages(print({ count: 1, ...fields }));
  expect([width, height]).toEqual(size);
});

test('large print has larger numbers on the same layout', async () => {
  const sizeOf = async (largePrint) =>
    numbersOf((await readCards({ count: 1, perPage: 2, largePrint }))[0])[0].size;
  expect(await sizeOf(true)).toBeGreaterThan(1.2 * (await sizeOf(false)));
});

test.each([
  'Jõuluõhtu šokolaadibingo',
  'Zażółć gęślą jaźń',
  'Đêm lô tô mừng Tết Nguyên Đán',
  'Ґудзик, їжак і єнот',
  'Жаңа жыл құтты болсын, Әсем',
  'Ɓarka da yamma, ɛɔǩǧ',
  '(100%) \\ <b>& “co”',
])('%s is printed as a title and as a series code', async (text) => {
  const [card] = await readCards({ count: 1, title: text, series: text });
  expect(wordsOf(card)).toContain(`Series ${text}`);
  expect(wordsOf(card).startsWith(text)).toBe(true);
});

test('a series code that ends in a space is shown in quotation marks', async () => {
  expect(wordsOf((await readCards({ count: 1, series: 'fifi ' }))[0])).toContain('Series “fifi ”');
});

test.each([
  [{ title: 'Bingo 🎉' }, 'The title holds "🎉" (U+1F389)'],
  [{ series: '宾果' }, 'The series code holds "宾" (U+5BBE)'],
])('%j is refused by name, with the way out', (fields, cause) => {
  const result = finish(printSteps(jobOf({ count: 1, ...fields }), FONTS));
  expect(result.problem.message).toBe(
    `${cause}, which the PDF's fonts lack. End the file's name in .html, and print it from a browser.`,
  );
});

describe.each([
  ['et', 'Bingokaardid', ['Õnn kaasa!', 'Nr 10000', 'Seeria parlour'], 'VABA', 'Riba 1667'],
  [
    'es',
    'Cartones de bingo',
    ['¡Buena suerte!', 'N.º 10000', 'Serie parlour'],
    'LIBRE',
    'Tira 1667',
  ],
  ['qps', expect.any(String), ['10000'], 'Ƒ', '1667'],
])('in %s', (language, Title, labels, free, strip) => {
  afterEach(() => loadLanguage('en'));

  test.each(Object.keys(FORMATS))('the words of a %s card fit it', async (format) => {
    await loadLanguage(language);
    const fields = { format, serials: '10000', perPage: 6, largePrint: true };
    const [card] = await readCards(fields);
    for (const words of [labels, { us75: free, uk90: strip }[format] ?? []].flat()) {
      expect(wordsOf(card)).toContain(words);
    }
    expect((await getMeta(print(fields))).info).toMatchObject({ Title, Language: language });
  });
});

test('progress counts the cards', () => {
  expect([...printSteps(jobOf({ count: 10 }), FONTS)]).toEqual([4, 8, 10]);
});

test('1,001 cards are all there, in a small file with a subset of each font', async () => {
  const file = print({ count: 1001 });
  expect(file.length).toBeLessThan(500_000);
  const texts = (await readPages(file)).flatMap(({ texts }) => texts.map(({ text }) => text));
  expect(texts.filter((text) => SERIAL.test(text))).toEqual(
    Array.from({ length: 1001 }, (_, index) => `No. ${index + 1}`),
  );
});
