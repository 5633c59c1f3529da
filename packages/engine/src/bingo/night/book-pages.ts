import { withPages } from './books.ts';
import { isTogether, type GamePlan } from './plan.ts';
import { gamesOf, type NightView } from './view.ts';

/** One page of every book, with the game that it is for. */
export interface BookPage extends GamePlan {
  readonly game: number;
  readonly page: number;
}

/**
 * The pages that a book needs for the rest of the night, in the order of play, from the host's view.
 * For a night without books, they are the pages that taking them up would give.
 */
export function pagesOfBook(view: NightView): BookPage[] {
  const { unplayed, firstUnplayed } = view.host!;
  const begun = gamesOf(view).slice(0, firstUnplayed - 1);
  const coming = withPages(1, unplayed, begun);
  return [
    ...begun.filter(({ status }) => status !== 'ended'),
    ...coming.map((plan, index) => ({ ...plan, game: firstUnplayed + index })),
  ].flatMap((plan) => (plan.page ? pageOf({ ...plan, page: plan.page }) : []));
}

/** Only what is printed, so that a page is the same before its game and during it. */
function pageOf(plan: BookPage): BookPage {
  const { game, page, format, skipColumns, drawTies } = plan;
  const prizes = plan.prizes.map(({ pattern, reward, within, consolation, twoCards }) => ({
    pattern,
    reward,
    within,
    consolation,
    twoCards,
  }));
  return { game, page, format, prizes, together: isTogether(plan), skipColumns, drawTies };
}
