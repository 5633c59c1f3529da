import type { Seed } from '@parlour/rng/seed';
import type { GamePlan } from './plan.ts';

// A night's serials run through its books from 1, then its single cards. A book has a page for
// each game, dealt from that page's own series, so that its number is all a caller needs.

/** The series of one page of every book. It is printed on paper, so it must never change. */
export function seriesOfPage(series: Seed, page: number): Seed {
  return `${series}-${page}`;
}

/** The page that a card's own series is, if it is one of this night's. */
export function pageOfSeries({ series, books }: Dealing, own: Seed): number | undefined {
  const page = Number(own.slice(series.length + 1));
  const isPage = Number.isInteger(page) && page > 0 && seriesOfPage(series, page) === own;
  return books && isPage ? page : undefined;
}

/** What decides which series a card is from. */
export interface Dealing {
  readonly series: Seed;
  readonly books?: number;
  readonly page?: number;
  readonly phonesFrom?: number;
}

/** The series of a card in this game. Where there are books, phones turn a page too. */
export function seriesOfCard(dealing: Dealing, serial: number): Seed {
  const { series, books = 0, page, phonesFrom = Infinity } = dealing;
  return page && (serial <= books || serial >= phonesFrom) ? seriesOfPage(series, page) : series;
}

/**
 * Gives each game a page of its own, if there are books. One that has a page keeps it, so that printed books outlast a
 * change of programme; any other takes the first that is neither played nor planned.
 */
export function withPages(
  books: number,
  games: readonly GamePlan[],
  played: readonly GamePlan[] = [],
): GamePlan[] {
  if (books === 0) return games.map(({ page, ...plan }) => plan);
  const taken = new Set([...played, ...games].map(({ page }) => page));
  return games.map((plan, index) => {
    if (plan.page && games.findIndex(({ page }) => page === plan.page) === index) return plan;
    let page = 1;
    while (taken.has(page)) page++;
    taken.add(page);
    return { ...plan, page };
  });
}
