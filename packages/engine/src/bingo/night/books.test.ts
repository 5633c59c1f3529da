import { inEnglish } from '@parlour/messages';
import { expect, test } from 'vitest';
import { drum, numbersOf, refusal, view, viewOf } from '../../../tests/night.ts';
import { pageOfSeries } from './books.ts';
import { judgeClaim } from './judging/judge.ts';
import { closenessOf } from './judging/closeness.ts';
import { namePage } from './page-colours.ts';

const TOP = 'XXX/.../...';
const GAME = `speed30: ${TOP}`;
const NIGHT = { series: 'fair', books: 20, cards: 5, games: [GAME, GAME, GAME] };
const topOf = (series, serial) => numbersOf('speed30', series, serial, TOP);
const pagesOf = (...moves) => view(NIGHT, ...moves).host.unplayed.map(({ page }) => page);
const plan = (...games) => `plan ${JSON.stringify(games)}`;
const onPage = (page) => ({ format: 'speed30', page });

test("a book's number is judged on each game's own page, and a single card stays as it is", () => {
  const second = ['end', 'next'];
  expect(view(NIGHT, ...drum(topOf('fair-1', 7)), 'claim 7').winners).toHaveLength(1);
  expect(view(NIGHT, ...second, ...drum(topOf('fair-2', 7)), 'claim 7').winners).toHaveLength(1);
  expect(refusal(NIGHT, ...second, ...drum(topOf('fair-1', 7)), 'claim 7')).toContain('needs');
  expect(view(NIGHT, ...second, ...drum(topOf('fair', 21)), 'claim 21').winners).toHaveLength(1);
  expect(refusal(NIGHT, 'claim 26')).toBe('Card 26 is not in play.');
  expect(inEnglish(namePage(view(NIGHT, ...second).page))).toBe('Page 2, orange');
});

test('phones turn a page too, and the count of complete cards knows every series', () => {
  const balls = drum(topOf('fair-1', 9996), topOf('fair-1', 3), topOf('fair', 25));
  const night = viewOf(0, NIGHT, [1, 'join Mari'], ...balls);
  const serials = [...Array(25).keys(), 9995].map((index) => index + 1);
  const complete = serials.filter((serial) => judgeClaim(night, serial).won);
  expect(complete).toEqual(expect.arrayContaining([3, 25, 9996]));
  expect(closenessOf(night).complete).toEqual(complete);
});

test("a card's own series tells its page, if it is from this night's books", () => {
  const own = ['fair-12', 'fair', 'fair-0', 'fair-01', 'fair-1.5', 'fete-2'];
  expect(own.flatMap((series) => pageOfSeries(view(NIGHT), series) ?? [])).toEqual([12]);
  expect(pageOfSeries({ series: 'fair' }, 'fair-2')).toBeUndefined();
});

test('printed pages outlast a change of programme', () => {
  expect(pagesOf()).toEqual([1, 2, 3]);
  expect(pagesOf(plan(onPage(3), GAME, onPage(1)))).toEqual([3, 2, 1]);
  expect(pagesOf('call', plan(GAME, GAME, GAME))).toEqual([2, 3, 4]);
  expect(pagesOf(plan(onPage(2), onPage(2)))).toEqual([2, 1]);
  expect(view(NIGHT, 'end', 'again').page).toBe(1);
});

test('the commitment covers the page', () => {
  const commitments = [view(NIGHT), view(NIGHT, plan({ ...onPage(2), pattern: TOP }))];
  expect(new Set([...commitments, view(NIGHT, 'books 0')].map((it) => it.commitment)).size).toBe(3);
});

test('the count of books cannot change a card that someone holds', () => {
  const books = { ...NIGHT, cards: 0 };
  expect(view(books, 'sell 1-20', 'call', 'books 30', 'sell 30').paperCards).toEqual([
    [1, 20],
    [30, 30],
  ]);
  expect(refusal(books, 'sell 20', 'books 19')).toContain('Card 20 is sold');
  expect(refusal(books, 'call', 'books 0')).toBe('End this game first.');
  expect(refusal(NIGHT, 'sell 21', 'books 30')).toContain('numbered after the books');
  expect(refusal(NIGHT, 'call', 'books 30')).toContain('numbered after the books');
  expect(refusal(NIGHT, 'books 9999')).toContain('up to 10,000 books and cards');
  expect(refusal(NIGHT, `series ${'x'.repeat(62)}`)).toContain('too long for books');
});
