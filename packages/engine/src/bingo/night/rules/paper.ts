import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { fail, ok, type Failure, type Result } from '../../../result.ts';
import type { SellMove } from '../moves.ts';
import { hasSerial, mergeSerials, withoutSerials, type Serials } from '../../tickets/serials.ts';
import { lowestPhoneCard, openGame, winnersOf, withGame, type NightState } from '../state.ts';

export function setPrinted(state: NightState, cards: number): Result<NightState> {
  const lastSold = state.sold?.at(-1)?.[1] ?? 0;
  if (cards > 0 && cards < lastSold) {
    return fail('not-printed', phrase('night.paper.fewer-than-sold', { serial: lastSold }));
  }
  return checkPaper(state, cards) ?? ok({ ...state, cards });
}

/** Adds to the cards that are sold. Once there is a list, no other paper card can win. */
export function sell(state: NightState, { serials, isVersion1 }: SellMove): Result<NightState> {
  // In version 1, each list replaced the one before.
  if (serials === 'all') return ok({ ...state, sold: isVersion1 ? undefined : printedOf(state) });
  const last = serials.at(-1)![1];
  if (state.cards > 0 && last > state.cards) {
    return fail(
      'not-printed',
      phrase('night.paper.not-printed', { serial: last, printed: state.cards }),
    );
  }
  const sold = isVersion1 ? serials : mergeSerials([...(state.sold ?? []), ...serials]);
  const refusal = isVersion1 ? undefined : checkWinnersSold(state, sold);
  return checkPaper(state, last) ?? refusal ?? ok({ ...state, sold });
}

export function unsell(state: NightState, serials: Serials): Result<NightState> {
  const sold = state.sold ?? printedOf(state) ?? [];
  const [unsold] = withoutSerials(serials, sold);
  if (unsold) return fail('not-sold', phrase('night.paper.not-sold', { serial: unsold[0] }));
  const kept = withoutSerials(sold, serials);
  return checkWinnersSold(state, kept) ?? ok({ ...state, sold: kept });
}

/** Corrects a series code that was copied wrongly from the cards. The balls stay as they are. */
export function correctSeries(state: NightState, series: Seed): Result<NightState> {
  const { number, plan, words, begun, ended, claims } = state.game;
  if (series === state.series) return ok(state);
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

function printedOf({ cards }: NightState): Serials | undefined {
  return cards > 0 ? [[1, cards]] : undefined;
}

function openWinners({ game }: NightState): number[] {
  return game.ended ? [] : winnersOf(game).flatMap(({ serial }) => serial ?? []);
}

/** A paper card that holds a prize of the open game must stay in play. */
function checkWinnersSold(state: NightState, sold: Serials): Failure | undefined {
  const phonesFrom = lowestPhoneCard(state) ?? Infinity;
  const winner = openWinners(state).find(
    (serial) => serial < phonesFrom && !hasSerial(sold, serial),
  );
  if (!winner) return undefined;
  return fail('has-winner', phrase('night.paper.winner-unsold', { serial: winner }));
}

function checkPaper(state: NightState, last: number): Failure | undefined {
  const lowest = lowestPhoneCard(state);
  if (lowest === undefined || last < lowest) return undefined;
  return fail('on-phones', phrase('night.paper.on-phones', { serial: lowest }));
}
