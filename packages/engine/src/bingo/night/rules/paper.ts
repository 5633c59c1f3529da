import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { fail, ok, type Failure, type Result } from '../../../result.ts';
import { parsePrintedSeries } from '../../decks/printed-series.ts';
import { formatOf } from '../../format-of.ts';
import { checkPrinted } from '../config.ts';
import { cardsOfClaim, lowestPhoneCard, openGame, unplayedOf, withGame } from '../state.ts';
import type { NightState } from '../state.ts';
import { winnersOf } from '../winners.ts';
import { replan } from './programme.ts';

export function setCards(state: NightState, cards: number): Result<NightState> {
  return checkCounts(state, state.books, cards) ?? ok({ ...state, cards });
}

/** Sets how many books are printed. That must not change a card that anyone may be holding. */
export function setBooks(state: NightState, books: number): Result<NightState> {
  const { cards, sold = [], past, game } = state;
  if (books === state.books) return ok(state);
  const lastSold = sold.at(-1)?.[1] ?? 0;
  if (lastSold > state.books || (cards > 0 && (game.begun || past.length > 0)))
    return fail('too-late', phrase('night.paper.books-renumber'));
  if (lastSold > books)
    return fail('not-printed', phrase('night.paper.fewer-than-sold', { serial: lastSold }));
  const refusal = checkCounts(state, books, cards);
  if (refusal || (books > 0 && state.books > 0)) return refusal ?? ok({ ...state, books });
  if (game.begun && !game.ended) return fail('game-open', phrase('night.game-open'));
  return replan({ ...state, books }, unplayedOf(state).games);
}

/** Corrects a series code that was copied wrongly from the cards. The balls stay as they are. */
export function correctSeries(state: NightState, printed: Seed): Result<NightState> {
  const code = parsePrintedSeries([state.game.plan, ...state.coming].map(formatOf), printed);
  return code.ok ? withSeries(state, code.value) : code;
}

function withSeries(state: NightState, series: Seed): Result<NightState> {
  const { number, plan, words, begun, ended, claims } = state.game;
  // Naming the night's own code says that there are paper cards, which a room cannot assume.
  if (series === state.series) return ok({ ...state, hasGivenSeries: true });
  const refusal = checkPrinted(series, state.books, state.cards);
  if (refusal) return refusal;
  const corrected = { ...state, series, hasGivenSeries: true, shown: undefined };
  if (ended) return ok(corrected);
  if (!begun) return ok({ ...corrected, game: openGame(corrected, number, plan, words) });
  if (state.phoneCards.length > 0) {
    return fail('on-phones', phrase('night.paper.series-on-phones'));
  }
  const [winner] = openWinners(state);
  if (winner)
    return fail('has-winner', phrase('night.paper.series-has-winner', { serial: winner }));
  const byEye = claims.filter(({ serial }) => serial === undefined);
  return ok(withGame(corrected, { claims: byEye, changedSeries: true }));
}

/** The cards that hold a prize of the open game. */
export function openWinners({ game }: NightState): number[] {
  return game.ended ? [] : winnersOf(game).flatMap(cardsOfClaim);
}

/** Why paper cards cannot go up to this serial, if they cannot. */
export function checkPaper(state: NightState, last: number): Failure | undefined {
  const lowest = lowestPhoneCard(state);
  if (lowest === undefined || last < lowest) return undefined;
  return fail('on-phones', phrase('night.paper.on-phones', { serial: lowest }));
}

function checkCounts(state: NightState, books: number, cards: number): Failure | undefined {
  const [printed, lastSold] = [books + cards, state.sold?.at(-1)?.[1] ?? 0];
  if (printed > 0 && printed < lastSold)
    return fail('not-printed', phrase('night.paper.fewer-than-sold', { serial: lastSold }));
  return checkPrinted(state.series, books, cards) ?? checkPaper(state, printed);
}
