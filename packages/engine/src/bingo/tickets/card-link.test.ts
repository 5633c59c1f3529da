import { expect, test } from 'vitest';
import { cardLink, parseCardLink } from './card-link.ts';

test('a link is as it was printed', () => {
  expect(
    cardLink('https://hall.example/parlour', { series: 'fair-3', format: 'uk90', serial: 17 }),
  ).toBe('https://hall.example/parlour/bingo/card?series=fair-3&format=uk90&card=17');
});

test.each(['', ' a  b ', 'a+b&card=1#?%', 'Jõulud 宾果'])('the series %j survives', (series) => {
  const card = { series, format: 'us75', serial: 10_000 };
  const link = new URL(cardLink('http://10.0.0.2:3000', card));
  for (const text of [link.href, link.search, `${link.searchParams}`]) {
    expect(parseCardLink(text).value).toEqual(card);
  }
});

test.each([
  ['', 'bad-link'],
  ['?series=a&card=1', 'bad-link'],
  ['?series=%E0%A4&format=uk90&card=1', 'bad-link'],
  ['?series=a&format=uk91&card=1', 'unknown-choice'],
  ['?series=a&format=uk90&card=0', 'out-of-range'],
])('%j is refused', (link, code) => {
  expect(parseCardLink(link).problem.code).toBe(code);
});
