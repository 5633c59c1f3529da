import { isDeepStrictEqual } from 'node:util';
import {
  gamesOf,
  isTogether,
  storedTitle,
  type GamePlan,
  type NightConfig,
  type NightView,
} from '@parlour/engine/internal/night';

/**
 * Whether a room is playing this plan, from the host's view. A series, books or prices that the
 * plan leaves out do not count, since the host may have added them since.
 */
export function hasPlan(view: NightView, config: NightConfig): boolean {
  const { host, till } = view;
  const { series = view.series, books = till!.books, prices = till!.prices } = config;
  const games = [...gamesOf(view).slice(0, host!.firstUnplayed - 1), ...host!.unplayed];
  return isDeepStrictEqual(
    [view.title, view.lastBall, view.series, till!.books, till!.prices, games.map(termsOf)],
    [storedTitle(config.title), config.lastBall, series, books, prices, config.games.map(termsOf)],
  );
}

/** A game without what the night fills in: its page, and its prizes' titles and amounts. */
function termsOf(game: GamePlan): unknown[] {
  const prizes = game.prizes.map(({ pattern, reward, within, consolation, twoCards }) => [
    pattern,
    reward,
    within,
    consolation,
    twoCards,
  ]);
  return [game.format, isTogether(game), game.skipColumns, game.drawTies, game.noCaller, prizes];
}
