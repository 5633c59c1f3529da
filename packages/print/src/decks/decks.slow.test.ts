import { finish, unwrap } from '@parlour/engine';
import { dealTicket, fingerprintOf, formatOf, parseDeckGame } from '@parlour/engine/internal/bingo';
import { pagesOfBook } from '@parlour/engine/internal/night';
import { view } from '@parlour/engine/tests/night';
import { inEnglish } from '@parlour/messages';
import { expect, test } from 'vitest';
import { FONTS, overlapsIn, readPages, within, wordsOf } from '../../tests/reading.ts';
import { htmlSteps } from '../html.ts';
import { describeJob } from '../pages.ts';
import { parseBooksJob, parsePrintJob } from '../parse-job.ts';
import { measureIn, printSteps } from '../pdf.ts';
import { layOutSheet } from '../sheet.ts';
import { warnOfDecks } from './warnings.ts';

const WORDS = ['Jõuluvana', 'Can you see my screen', 'Ωμέγα', 'Ґудзик і їжак', 'Piñata', '<b>&'];

const deckOf = (count, ...first) => ({
  title: 'Winter words',
  items: [
    ...first,
    ...Array.from({ length: count - first.length }, (_, at) => `${WORDS[at % 6]} ${at}x`),
  ],
});
const parse = (game, fields) =>
  parsePrintJob({ series: 'fair', count: 1, ...fields }, unwrap(parseDeckGame(game)));
const jobOf = (game, fields) => unwrap(parse(game, fields));
const pdfOf = (job, device) => unwrap(finish(printSteps(job, FONTS, device)));
const facesOn = (card, series, serial) =>
  dealTicket(formatOf(card), series, serial)
    .flat()
    .flatMap((ball) => (ball ? card.deck.items[ball - 1].face : []))
    .join(' ');

test.each([
  [3, true, 1],
  [3, false, 6],
  [4, false, 4],
  [5, true, 2],
  [5, false, 6],
])('size %i, free: %s, %i a page: each card is the one dealt', async (size, free, perPage) => {
  const fields = { count: undefined, serials: '2-7, 10000', perPage, url: 'hall.example' };
  const job = jobOf({ deck: deckOf(40), size, free }, { ...fields, callerSheet: false });
  const cards = (await readPages(pdfOf(job))).flatMap(({ texts }) => {
    expect(overlapsIn(texts)).toEqual([]);
    return layOutSheet(job).places.flatMap((place) => wordsOf(texts.filter(within(place))) || []);
  });
  expect(cards).toHaveLength(7);
  for (const [at, serial] of [2, 3, 4, 5, 6, 7, 10_000].entries()) {
    expect(cards[at]).toMatch(/^Winter words/);
    expect(cards[at]).toContain(`Series fair@${fingerprintOf(job.deck)}`);
    expect(cards[at]).toContain(`No. ${serial} ${facesOn(job, 'fair', serial)}`);
    expect(cards[at].includes('FREE')).toBe(free);
  }
});

test('a series code is taken as a card shows it, unless the card is from another deck', () => {
  const game = { deck: deckOf(9) };
  expect(jobOf(game, { series: `a@${fingerprintOf(jobOf(game).deck)}` }).series).toBe('a');
  expect(parse(game, { series: 'a@01234567' }).problem.code).toBe('other-deck');
});

test("the caller's sheet has each of 1,000 items once, on a slip with the fingerprint", async () => {
  const long = Array.from(
    { length: 20 },
    (_, at) => `${at}? ${'Why is it so long '.repeat(10)}end`,
  );
  const job = jobOf({
    deck: deckOf(
      1000,
      { face: '56', questions: ['7 × 8', '8 × 7'] },
      { face: 'Waterloo', song: { file: `${'0'.repeat(32)}.mp3`, from: 65 } },
      { face: 'Essay', questions: long },
    ),
  });
  expect(describeJob(job)).toBe("1 card on 1 A4 page plus the caller's sheet");
  const [, ...pages] = await readPages(pdfOf(job));
  for (const { width, height, texts } of pages) {
    expect(overlapsIn(texts)).toEqual([]);
    const printable = { x: 36, y: 36, width: width - 72, height: height - 72 };
    expect(texts.filter(within(printable))).toHaveLength(texts.length);
  }
  const slips = pages
    .map(({ texts }) => wordsOf(texts).split('from a hat.')[1])
    .join('')
    .split(fingerprintOf(job.deck))
    .map((slip) => slip.trim());
  expect(slips).toEqual([
    '1 7 × 8 8 × 7 Answer: 56',
    '2 Waterloo Song, from 1:05',
    `3 ${long.join(' ')} Answer: Essay`,
    ...job.deck.items.map(({ face }, at) => `${at + 1} ${face}`).slice(3),
    '',
  ]);
});

test('a book mixes decks and numbers, and each deck has one sheet, questions and all', async () => {
  const deck = deckOf(20, { face: '56', questions: ['7 × 8'] });
  const games = [{ deck, size: 3 }, 'uk90', { deck, size: 4, noCaller: true }];
  const pages = pagesOfBook(view({ games, books: 2 }, 'call'));
  const job = unwrap(parseBooksJob({ series: 'fair', count: 2 }, pages));
  const sheets = (await readPages(pdfOf(job))).map(({ texts }) => wordsOf(texts));
  expect(sheets).toHaveLength(4);
  for (const at of [0, 2]) {
    expect(sheets[at]).toContain('Winter words');
    expect(sheets[at]).toContain(`Book 2 ${facesOn(pages[at], `fair-${at + 1}`, 2)}`);
  }
  expect(sheets[2]).toContain('There is no caller');
  expect(sheets[3]).toContain('7 × 8 Answer: 56');
});

test('without a device, what the fonts lack is named, and a page for a browser holds it once', () => {
  const job = jobOf({ deck: deckOf(9, 'Cat', '🐶') }, { count: 30, callerSheet: false });
  expect(finish(printSteps(job, FONTS)).problem.message).toContain(
    'Item 2, "🐶", holds "🐶" (U+1F436), which the PDF\'s fonts lack. End the file\'s name in .html',
  );
  const html = unwrap(finish(htmlSteps(job, FONTS.figures)));
  expect(html.match(/>🐶</g)).toHaveLength(1);
  expect(html.match(/<use href="#f\d/g)).toHaveLength(9 * 30);
  expect(html).not.toContain('<b>');
});

test('a device’s pictures and lettering are embedded once, and a lost picture is named', async () => {
  const pictures = ['cat', 'owl'].map((face) => ({ face, picture: `set/${face}` }));
  const job = jobOf({ deck: deckOf(9, ...pictures, '🐶') }, { count: 30, callerSheet: false });
  // All that PDFKit reads of a JPEG: that it has 1 by 1 pixels.
  const jpeg = Uint8Array.of(0xff, 0xd8, 0xff, 0xc0, 0, 11, 8, 0, 1, 0, 1, 3);
  const image = { data: [0, 0, 0, 255], width: 1, height: 1 };
  const file = pdfOf(job, {
    pictures: new Map([['set/cat', jpeg]]),
    measure: () => 1,
    paint: () => ({ image, box: { x: 0, y: 0, width: 9, height: 9 } }),
  });
  expect(
    String(Buffer.from(file))
      .match(/DCTDecode|SMask/g)
      .sort(),
  ).toEqual(['DCTDecode', 'SMask']);
  const words = wordsOf((await readPages(file))[0].texts);
  expect([words.includes('cat'), words.includes('owl')]).toEqual([false, true]);
});

test.each([
  ['Short', { perPage: 4 }, []],
  [
    'Sünnipäevanädalalõpp',
    { perPage: 4 },
    [/^“Sünnipäevanädalalõpp” comes out under 6 pt, .* Print one card a page\.$/],
  ],
  ['Internationalisation', { perPage: 4 }, [/Print 2 cards a page\.$/]],
  ['W'.repeat(40), { perPage: 1 }, [/Shorten the longest words/]],
  [
    'Short',
    { count: 27 },
    [/^With 26 items, some cards hold the same ones.* one more to make all 27/],
  ],
])('%s with %j warns %j', (face, fields, warnings) => {
  const job = jobOf({ deck: deckOf(26, face), size: 5 }, fields);
  const { twins, tooSmall = [] } = warnOfDecks(job, measureIn(FONTS));
  expect([twins, tooSmall].flat().map(inEnglish)).toEqual(
    warnings.map((warning) => expect.stringMatching(warning)),
  );
});
