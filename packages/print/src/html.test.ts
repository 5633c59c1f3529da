import { finish, unwrap } from '@parlour/engine';
import { dealTicket, FORMATS } from '@parlour/engine/internal/bingo';
import { expect, test } from 'vitest';
import { FONTS, jobOf } from '../tests/reading.ts';
import { designCard } from './card.ts';
import { htmlSteps } from './html.ts';
import { estimate } from './scripts.ts';

const attempt = (fields) => finish(htmlSteps(jobOf({ count: 1, ...fields }), FONTS.figures));
const pagesOf = (html) => html.match(/<svg viewBox.*/g);
const textsOf = (svg) => [...svg.matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text);
const cardOf = (fields) =>
  designCard(jobOf({ count: 1, ...fields }), { width: 250, height: 250 }, estimate);

test.each(Object.values(FORMATS))('$id pages hold the cards that the engine deals', (format) => {
  const pages = pagesOf(unwrap(attempt({ format: format.id, count: 5, perPage: 4 })));
  expect(pages).toHaveLength(2);
  const numbers = dealTicket(format, 'parlour', 5).flat().filter(Boolean);
  expect(textsOf(pages[1]).join(' ')).toContain(`No. 5 ${numbers.join(' ')}`);
});

test('the page is the size of the paper, turned if the layout is', () => {
  expect(unwrap(attempt({ paper: 'letter', perPage: 2 }))).toContain('size: 792pt 612pt');
});

test('a title and a series code are text, whatever they hold', () => {
  const typed = '</title><b>"&amp;';
  const html = unwrap(attempt({ title: typed, series: typed }));
  expect(html).not.toMatch(/<b>|&amp;/);
  expect(html).toContain('Series &#60;/title&#62;&#60;b&#62;&#34;&#38;amp;</text>');
});

test('a title that reads from the right changes corners with the serial', () => {
  const card = cardOf({ title: '2026 ערב בינגו', series: 'ليلة 7' });
  expect(card.blank[0]).toMatchObject({ x: 250, anchor: 'end', direction: 'rtl' });
  expect(card.label(1)).toMatchObject([{ x: 0, anchor: 'start' }]);
  expect(card.blank.at(-1).text).toBe('Series \u2067ليلة 7\u2069');
  expect(cardOf({ title: 'Bingo בינגו' }).blank[0]).toMatchObject({ x: 0, anchor: 'start' });
});

test('a long Japanese title takes two lines, though it has no spaces', () => {
  const lines = ['さくら老人ホーム秋祭りビンゴ大会、', '皆さまご参加ありがとうございます'];
  const [first, second] = cardOf({ title: lines.join('') }).blank;
  expect([first.text, second.text]).toEqual(lines);
});

test('the largest job stays under 4 MB, and a larger one is told to come in parts', () => {
  expect(unwrap(attempt({ format: 'uk90', count: 2000 })).length).toBeLessThan(4_000_000);
  expect(attempt({ count: 2001 }).problem.message).toContain('serials such as 1-2000');
});
