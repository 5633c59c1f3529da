import { countSerials, type Serials } from '@parlour/engine/internal/bingo';
import { pagesOfBook, type BookPage, type NightView } from '@parlour/engine/internal/night';
import { list, phrase, type Words } from '@parlour/messages';

// A night's record does not say what was printed, so the device that printed keeps a note of it.

/** Each page as it was printed. */
export type PrintedPages = readonly BookPage[];

/** The name of the draft that holds a night's {@link PrintedPages}. */
export function draftOfPrinted({ series }: NightView): string {
  return `printed-books/${series}`;
}

/** The note after a printing. A few books made again leave the others as they were. */
export function notePrinted(
  before: PrintedPages,
  { books = 0 }: NightView,
  { pages, serials }: { pages: readonly BookPage[]; serials: Serials },
): PrintedPages {
  if (before.length > 0 && countSerials(serials) < books) return before;
  const others = before.filter((old) => !pages.some(({ page }) => page === old.page));
  return [...others, ...pages.map(noteOf)];
}

/** A page's format has its deck's fingerprint, so the note can do without a thousand items. */
function noteOf(page: BookPage): BookPage {
  return { ...page, deck: undefined };
}

/** The pages still to be played for which the printed books have no card. */
export function missingPages(printed: PrintedPages, view: NightView): BookPage[] {
  if (printed.length === 0 || !view.books) return [];
  return pagesOfBook(view).filter(
    ({ page, format }) => !printed.some((old) => old.page === page && old.format === format),
  );
}

/** How the programme has changed since its books were printed, if it has. */
export function warnOfChangedBooks(printed: PrintedPages, view: NightView): Words | undefined {
  if (printed.length === 0 || !view.books) return undefined;
  const missing = missingPages(printed, view).map(({ game }) => game);
  const asPrinted = new Set(printed.map((page) => JSON.stringify(page)));
  const reworded = pagesOfBook(view)
    .filter((page) => !missing.includes(page.game) && !asPrinted.has(JSON.stringify(noteOf(page))))
    .map(({ game }) => game);
  if (missing.length + reworded.length === 0) return undefined;
  return list(
    [
      missing.length > 0 &&
        phrase('screen.print.pages-missing', { count: missing.length, games: list(missing) }),
      reworded.length > 0 &&
        phrase('screen.print.pages-reworded', { count: reworded.length, games: list(reworded) }),
    ],
    ' ',
  );
}
