import { parseWholeNumber } from '../../../input.ts';
import { fail, ok, type Failure, type Result } from '../../../result.ts';
import { FORMATS } from '../../formats.ts';
import type { DrumBall } from '../moves.ts';
import { openGame, winnersOf, withGame, type GameState, type NightState } from '../state.ts';

export function checkOpen({ ended, number }: GameState): Failure | undefined {
  return ended ? fail('game-ended', `Game ${number} has ended; start the next one.`) : undefined;
}

export function call(state: NightState, entered: DrumBall | undefined): Result<NightState> {
  const { game } = state;
  const { called, order } = game;
  const closed = checkOpen(game);
  if (closed) return closed;
  const next = order.find((ball) => !called.includes(ball));
  if (next === undefined) return fail('all-called', `All ${order.length} balls have been called.`);
  const byHand = entered !== undefined;
  const ball = byHand ? checkBall(game, entered) : ok(next);
  if (!ball.ok) return ball;
  const change = { called: [...called, ball.value], begun: true, byHand: game.byHand || byHand };
  return ok(withGame({ ...state, shown: undefined }, change));
}

/** Takes back the last call. The order is fixed, so calling again gives the same ball. */
export function undo(state: NightState): Result<NightState> {
  const { called, claims, undos } = state.game;
  const closed = checkOpen(state.game);
  if (closed) return closed;
  if (called.length === 0) return fail('nothing-to-undo', 'No ball has been called yet.');
  if (winnersOf(state.game).some(({ wonAt }) => wonAt === called.length)) {
    return fail('has-winner', `A card won on ball ${called.at(-1)}; withdraw that win first.`);
  }
  // A beaten claim on this ball must go with it, or a withdrawal would make it a winner.
  const kept = claims.filter(({ wonAt }) => wonAt < called.length);
  const change = { called: called.slice(0, -1), claims: kept, undos: undos + 1 };
  return ok(withGame({ ...state, shown: undefined }, change));
}

export function mixWords(state: NightState, words: string): Result<NightState> {
  const { number, plan, begun, ended } = state.game;
  if (begun || ended) return fail('too-late', 'Words can be mixed in only before the first ball.');
  return ok({ ...state, game: openGame(state, number, plan, words) });
}

function checkBall({ plan, called }: GameState, { number, letter }: DrumBall): Result<number> {
  const { balls, columns } = FORMATS[plan.format];
  const ball = parseWholeNumber(String(number), 'A ball', 1, balls);
  if (!ball.ok) return ball;
  if (letter && letter !== columns.find(({ high }) => number <= high)!.letter) {
    return fail('wrong-letter', `Ball ${number} is not under ${letter}.`);
  }
  const earlier = called.indexOf(number) + 1;
  return earlier
    ? fail('called-twice', `Ball ${number} was already called, as call ${earlier}.`)
    : ball;
}
