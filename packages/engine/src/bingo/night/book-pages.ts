import { withPages } from './books.ts';
import { isTogether, type GamePlan } from './plan.ts';
import { worthOf } from './takings/rewards.ts';
import { gamesOf, type NightView } from './view.ts';
import { type Offer } from './words.ts';

/** One page of every book, with the game that it is for. */
export interface BookPage extends GamePlan {
  readonly game: number;
  readonly page: number;
  /** A reward that is a fixed sum has its amount. A share is not known until it is won. */
  readonly prizes: readonly Offer[];
  readonly currency?: string | undefined;
}

/**
 * The pages that a book needs for the rest of the night, in the order of play, from the host's view.
 * For a night without books, they are the pages that taking them up would give.
 */
export function pagesOfBook(view: NightView): BookPage[] {
  const { unplayed, firstUnplayed, deck } = view.host!;
  const begun = gamesOf(view).slice(0, firstUnplayed - 1);
  const coming = withPages(1, unplayed, begun);
  return [
    // Only the host's own copy of a deck has the questions for its caller's sheet.
    ...begun.filter(({ status }) => status !== 'ended').map((game) => ({ ...game, deck })),
    ...coming.map((plan, index) => ({ ...plan, game: firstUnplayed + index })),
  ].flatMap((plan) =>
    plan.page ? pageOf({ ...plan, page: plan.page, currency: view.currency }) : [],
  );
}

/** Only what is printed, so that a page is the same before its game and during it. */
function pageOf(plan: BookPage): BookPage {
  const { game, page, format, deck, skipColumns, drawTies, noCaller, currency } = plan;
  const prizes = plan.prizes.map(({ pattern, reward, within, consolation, twoCards }) => ({
    pattern,
    reward,
    within,
    consolation,
    twoCards,
    amount: worthOf(reward, currency, 0),
    consolationAmount: worthOf(consolation, currency, 0),
  }));
  return {
    game,
    page,
    format,
    ...(deck && { deck }),
    prizes,
    together: isTogether(plan),
    skipColumns,
    drawTies,
    ...(noCaller && { noCaller }),
    currency,
  };
}
