import { fail } from '@parlour/engine';
import type { Formatted, Serials } from '@parlour/engine/internal/bingo';
import { nightMove, type NightView } from '@parlour/engine/internal/night';
import type { Failure } from '@parlour/engine/internal/shared';
import { phrase, type Words } from '@parlour/messages';

// All of these take the host's view.

/** The formats that the rest of a night needs cards for, a deck's with the whole of its deck. */
export function formatsToPrint(view: NightView): Formatted[] {
  const games = [{ format: view.format, deck: view.host!.deck }, ...view.host!.unplayed];
  const decks = new Map(games.map(({ format, deck }) => [format, deck]));
  return [...decks].map(([format, deck]) => ({ format, ...(deck && { deck }) }));
}

/** Why these serials cannot be printed as single cards, if they cannot. */
export function checkSingleCards({ books = 0 }: NightView, serials: Serials): Failure | undefined {
  if (serials[0]![0] > books) return undefined;
  return fail('in-books', phrase('screen.print.in-books', { books, first: books + 1 }));
}

/**
 * The move that brings newly printed cards into play, if one is needed. While the count is unknown,
 * only a run from serial 1 of the night's own series settles it: after a reprint, or in a series
 * from elsewhere, a count would put every higher card out of play.
 */
export function moveAfterPrinting(view: NightView, printed: Serials): string | undefined {
  const { books = 0 } = view;
  const { cards, hasGivenSeries } = view.host!;
  const isFirstRun = !hasGivenSeries && printed.length === 1 && printed[0]![0] === 1;
  const count = printed.at(-1)![1] - books;
  return count > cards && (books + cards > 0 || isFirstRun) ? nightMove('cards', count) : undefined;
}

/**
 * The move that brings these books into play, if one is needed. It comes before the printing,
 * since the night may refuse it, and hundreds of sheets would then be waste.
 */
export function moveBeforeBooks({ books = 0 }: NightView, wanted: Serials): string | undefined {
  const last = wanted.at(-1)![1];
  return last > books ? nightMove('books', last) : undefined;
}

/** What these books would do to the single cards that are printed already, if anything. */
export function warnOfRenumbering(view: NightView, wanted: Serials): Words | undefined {
  if (view.host!.cards === 0 || !moveBeforeBooks(view, wanted)) return undefined;
  return phrase('screen.print.renumbers', { first: wanted.at(-1)![1] + 1 });
}
