import { expect, test } from 'vitest';
import { view } from '@parlour/engine/tests/night';
import { unwrap } from '@parlour/engine';
import { parseSerials } from '@parlour/engine/internal/bingo';
import { pagesOfBook } from '@parlour/engine/internal/night';
import { inEnglish } from '@parlour/messages';
import STORED from '../../fixtures/printed-books.v1.json' with { type: 'json' };
import { missingPages, notePrinted, warnOfChangedBooks } from './printed-books.ts';
import {
  checkSingleCards,
  formatsToPrint,
  moveAfterPrinting,
  moveBeforeBooks,
  warnOfRenumbering,
} from './printing.ts';

test.each([
  [{}, '1-120', 'cards 120'],
  [{}, '17', undefined],
  [{}, '1, 17', undefined],
  [{ series: 'fair' }, '1-120', undefined],
  [{ cards: 120 }, '17', undefined],
  [{ cards: 120, series: 'fair' }, '121-150', 'cards 150'],
  [{ books: 120 }, '121-150', 'cards 30'],
  [{ books: 120, cards: 30 }, '140', undefined],
])('in the night %j, printing %s needs the move %s', (settings, serials, move) => {
  expect(moveAfterPrinting(view(settings), unwrap(parseSerials(serials)))).toBe(move);
});

test('each format still to be played is printed once', () => {
  const games = ['speed30', 'uk90', 'us75', 'uk90'];
  expect(formatsToPrint(view({ games }, 'end', 'next'))).toEqual([
    { format: 'uk90' },
    { format: 'us75' },
  ]);
});

test('more books are taken up, and single cards come after them', () => {
  const night = view({ books: 120, cards: 30 });
  expect([moveBeforeBooks(night, [[7, 7]]), warnOfRenumbering(night, [[7, 7]])]).toEqual([
    undefined,
    undefined,
  ]);
  expect(moveBeforeBooks(night, [[121, 150]])).toBe('books 150');
  expect(inEnglish(warnOfRenumbering(night, [[121, 150]]))).toContain('start at 151');
  expect(checkSingleCards(night, [[120, 130]]).problem.message).toContain('start at 121');
});

test('the pages shown before books are taken up are those that the night then has', () => {
  const [settings, moves] = [{ games: ['uk90', 'us75', 'tambola'] }, ['end', 'next']];
  const pages = pagesOfBook(view(settings, ...moves));
  expect(pages.map(({ game, page }) => [game, page])).toEqual([
    [2, 1],
    [3, 2],
  ]);
  expect(pagesOfBook(view(settings, ...moves, 'books 9', 'call'))).toEqual(pages);
});

test('a change of programme is noticed until all the books are mended', () => {
  const printed = pagesOfBook(view({ books: 9, games: ['uk90', 'us75', 'us75'] }));
  const changed = view({ books: 9, games: ['uk90', 'uk90', 'us75: full = A cake', 'us75'] });
  expect(inEnglish(warnOfChangedBooks(printed, changed))).toMatch(/games 2 and 4\..*for game 3\./);
  const pages = missingPages(printed, changed);
  const after = (serials) =>
    missingPages(notePrinted(printed, changed, { pages, serials }), changed);
  expect([after([[1, 2]]), after([[1, 9]])]).toEqual([pages, []]);
  expect(warnOfChangedBooks(pagesOfBook(changed), changed)).toBeUndefined();
});

test('a note of printed books in version 1 still tells what has changed', () => {
  const night = (...games) => view({ books: 2, games });
  expect(warnOfChangedBooks(STORED.value, night('uk90', 'us75'))).toBeUndefined();
  expect(missingPages(STORED.value, night('uk90', 'uk90'))).toMatchObject([{ page: 2 }]);
});
