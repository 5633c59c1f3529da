import { finish, unwrap } from '@parlour/engine';
import { dealTicket, FORMATS } from '@parlour/engine/internal/bingo';
import { pagesOfBook } from '@parlour/engine/internal/night';
import { view } from '@parlour/engine/tests/night';
import { loadLanguage } from '@parlour/messages/load';
import { afterEach, expect, test } from 'vitest';
import { FONTS, numbersOf, overlapsIn, readPages, within, wordsOf } from '../../tests/reading.ts';
import { htmlSteps } from '../html.ts';
import { PER_PAGE } from '../job.ts';
import { describeJob } from '../pages.ts';
import { parseBooksJob } from '../parse-job.ts';
import { printSteps } from '../pdf.ts';
import { layOutSheet } from '../sheet.ts';

const parse = (games, fields) =>
  parseBooksJob({ series: 'fair', ...fields }, pagesOfBook(view({ games })));

/** What a volunteer holds after cutting each pile: for each stack, the texts of its pages. */
async function cutUp(job) {
  const sheets = await readPages(unwrap(finish(printSteps(job, FONTS))));
  for (const { texts } of sheets) expect(overlapsIn(texts)).toEqual([]);
  const stacks = [];
  while (sheets.length > 0) {
    const pile = sheets.splice(0, job.pages.length);
    for (const place of layOutSheet(job).places)
      stacks.push(pile.map(({ texts }) => texts.filter(within(place))));
  }
  return stacks.filter((stack) => stack.flat().length > 0);
}

afterEach(() => loadLanguage('en'));

test.each(PER_PAGE)('%i a sheet: each stack is a whole book, in order', async (perPage) => {
  const games = ['uk90: line = €10, full = A cake', 'us75', 'uk90'];
  const job = unwrap(parse(games, { perPage, serials: '1-5, 95, 1000', url: 'hall.example' }));
  const books = await cutUp(job);
  expect(books).toHaveLength(7);
  for (const [index, serial] of [1, 2, 3, 4, 5, 95, 1000].entries()) {
    for (const [at, colour] of ['blue', 'orange', 'green'].entries()) {
      const [page, format] = [books[index][at], FORMATS[job.pages[at].format]];
      const dealt = dealTicket(format, `fair-${at + 1}`, serial)
        .flat()
        .filter(Boolean);
      expect(wordsOf(numbersOf(page))).toContain(dealt.join(' '));
      expect(wordsOf(page)).toContain(`Game ${at + 1} · Page ${at + 1}, ${colour}`);
      expect(wordsOf(page)).toContain(`Series fair-${at + 1}`);
      expect(wordsOf(page)).toContain(`Book ${serial}`);
    }
    expect(wordsOf(books[index][0])).toContain('Line (€10) · Full house (A cake)');
  }
});

test.each(['en', 'es', 'qps'])('in %s, the wordiest page keeps to its place', async (language) => {
  await loadLanguage(language);
  const prize = { pattern: 'full', reward: 'W'.repeat(40), within: 50, twoCards: true };
  const game = { prizes: Array(10).fill(prize), together: true, skipColumns: true, drawTies: true };
  const fields = { serials: '10000', title: 'Щ'.repeat(80), largePrint: true, url: 'hall.example' };
  for (const formats of [['us75'], ['uk90'], ['us75', 'uk90']]) {
    const games = formats.map((format) => ({ ...game, format, page: 8 }));
    const job = unwrap(parse(games, { ...fields, perPage: 6, paper: 'letter' }));
    for (const { texts } of await readPages(unwrap(finish(printSteps(job, FONTS))))) {
      expect(overlapsIn(texts)).toEqual([]);
      // The other two are the instruction and the caption.
      expect(texts.filter(within(layOutSheet(job).places[0]))).toHaveLength(texts.length - 2);
    }
  }
});

test('a reward in a script that the PDF lacks is printed by a browser', () => {
  const job = unwrap(parse(['uk90: full = ケーキ', 'us75'], { count: 5 }));
  expect(finish(printSteps(job, FONTS)).problem.message).toContain('A reward holds "ケ"');
  const html = unwrap(finish(htmlSteps(job, FONTS.figures)));
  expect(html).toContain('Full house (ケーキ)');
  expect(html).toContain('Pile 2 of 2 · sheet 2 of 2 · book 5');
});

test('a job says its size, and one that is too large is told to come in parts', () => {
  const games = Array(10).fill('us75');
  expect(describeJob(unwrap(parse(games, { count: 121 })))).toBe(
    '121 books of 10 pages on 310 A4 sheets',
  );
  expect(parse(games, { count: 1001 }).problem.message).toContain('numbers such as 1-1000');
  expect(parseBooksJob({ series: 'fair', count: 1 }, []).problem.code).toBe('no-pages');
});
