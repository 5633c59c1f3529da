import { phrase } from '@parlour/messages';
import { fail, ok, type Result } from '../../../result.ts';
import { checkOpen } from './calling.ts';
import { withPages } from '../books.ts';
import { digestOf } from '../fairness/digest.ts';
import { NIGHT_LIMITS } from '../limits.ts';
import { isTogether, type GamePlan } from '../plan.ts';
import { openGame, unplayedOf, withGame, type NightState } from '../state.ts';
import { checkRewards } from '../takings/rewards.ts';
import { openPrizesOf, unwonPrizesOf } from '../winners.ts';
import { withAnswers } from './shouts.ts';

/** Moves on: to the next prize, from the last prize to the game's end, and from there to the next game. */
export function next(state: NightState): Result<NightState> {
  const { prize, plan, ended } = state.game;
  if (ended) {
    const [first, ...rest] = state.coming;
    return first
      ? ok(startGame(state, first, rest))
      : fail('no-more-games', phrase('night.no-more-games'));
  }
  if (state.game.shouts.length > 0) return fail('shouts', phrase('night.shout.unheard'));
  if (isTogether(plan)) return settle(state);
  if (prize === plan.prizes.length - 1) return endGame(state);
  return ok(withGame({ ...state, shown: undefined }, { prize: prize + 1 }));
}

/** Closes the prizes that are won, as the next ball would. With the last one, the game ends. */
function settle(state: NightState): Result<NightState> {
  const { game } = state;
  const unwon = unwonPrizesOf(game);
  if (unwon.length === 0) return endGame(state);
  if (openPrizesOf(game).every((prize) => unwon.includes(prize)))
    return fail('all-open', phrase('night.all-open'));
  return ok(withGame({ ...state, shown: undefined }, { settled: game.claims.at(-1)!.order }));
}

/** Reopens the prize before this one, for a host who moved on too soon. */
export function back(state: NightState): Result<NightState> {
  const { game } = state;
  const change = isTogether(game.plan) ? { settled: 0 } : { prize: Math.max(game.prize - 1, 0) };
  if (String(openPrizesOf({ ...game, ...change })) === String(openPrizesOf(game))) {
    const why = isTogether(game.plan)
      ? phrase('night.none-to-reopen')
      : phrase('night.first-prize');
    return fail('first-prize', why);
  }
  return checkOpen(game) ?? ok(withGame({ ...state, shown: undefined }, change));
}

/** Ends the game whatever is left of it. This reveals its draw, so it cannot be taken back. */
export function endGame(state: NightState): Result<NightState> {
  return checkOpen(state.game) ?? ok(withEnd(state));
}

function withEnd(state: NightState): NightState {
  return withGame({ ...withAnswers(state), shown: undefined }, { ended: true, shouts: [] });
}

/** Starts one more game like the one that has ended, ahead of any that are planned. */
export function again(state: NightState): Result<NightState> {
  const { ended, number, plan } = state.game;
  if (!ended) return fail('game-open', phrase('night.game-open'));
  if (number + state.coming.length >= NIGHT_LIMITS.games) return tooMany();
  return ok(startGame(state, plan, state.coming));
}

/** Replaces the games that have not begun. */
export function replan(state: NightState, wanted: readonly GamePlan[]): Result<NightState> {
  const { begun, ended, number, words } = state.game;
  const isFixed = begun || ended;
  const { first: from } = unplayedOf(state);
  if (from - 1 + wanted.length > NIGHT_LIMITS.games) return tooMany();
  const refusal = checkRewards(wanted, state.prices?.currency, from);
  if (refusal) return refusal;
  const played = [...state.past, state.game].slice(0, from - 1).map(({ plan }) => plan);
  const games = withPages(state.books, wanted, played);
  if (isFixed) return ok({ ...state, coming: games });
  const [first, ...coming] = games;
  if (!first) return fail('bad-programme', phrase('plan.game-needs-plan', { game: number }));
  return ok({ ...state, shown: undefined, game: openGame(state, number, first, words), coming });
}

/** Sets the rule of the games that have not begun. One that has keeps the rule it was committed to. */
export function setLastBall(state: NightState, lastBall: boolean): Result<NightState> {
  const { begun, ended, number, plan, words } = state.game;
  const ruled = { ...state, lastBall };
  if (begun || ended || lastBall === state.lastBall) return ok(ruled);
  return ok({ ...ruled, game: openGame(ruled, number, plan, words) });
}

/** Ends the night, and with it any game that is still open. */
export function close(state: NightState): Result<NightState> {
  const ended = withEnd({ ...state, interval: undefined });
  return ok({ ...ended, closed: true, digest: digestOf(ended) });
}

function startGame(state: NightState, plan: GamePlan, coming: readonly GamePlan[]): NightState {
  const game = openGame(state, state.game.number + 1, plan);
  return { ...state, past: [...state.past, state.game], game, coming };
}

function tooMany(): Result<never> {
  return fail('too-many', phrase('plan.too-many-games', { most: NIGHT_LIMITS.games }));
}
