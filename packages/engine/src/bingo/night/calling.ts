import { parseLine, parseWholeNumber } from '../../input.ts';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { FORMATS } from '../formats.ts';
import { NIGHT_LIMITS } from './config.ts';
import { openGame, winnersOf, withGame, type GameState, type NightState } from './state.ts';

/** Why nothing more can happen in a game, if it has ended. */
export function checkOpen({ ended, number }: GameState): Failure | undefined {
  return ended ? fail('game-ended', `Game ${number} has ended; start the next one.`) : undefined;
}

/** `call` draws the next ball; `call 17` enters one from a real drum. */
export function call(state: NightState, entered: string): Result<NightState> {
  const { game } = state;
  const { called, order } = game;
  const closed = checkOpen(game);
  if (closed) return closed;
  const next = order.find((ball) => !called.includes(ball));
  if (next === undefined) return fail('all-called', `All ${order.length} balls have been called.`);
  const byHand = entered !== '';
  const ball = byHand ? parseBall(game, entered) : ok(next);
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

/** Mixes the audience's words into the draw. */
export function mixWords(state: NightState, text: string): Result<NightState> {
  const { number, plan, begun, ended } = state.game;
  if (begun || ended) return fail('too-late', 'Words can be mixed in only before the first ball.');
  const words = parseLine(text, "The audience's words", NIGHT_LIMITS.words);
  return words.ok ? ok({ ...state, game: openGame(state, number, plan, words.value) }) : words;
}

/** A ball may be entered as it is read out: "B 7". */
function parseBall({ plan, called }: GameState, text: string): Result<number> {
  const { balls, columns } = FORMATS[plan.format];
  const [, letter = '', digits = text] = /^([a-z])[ -]?(\d+)$/i.exec(text.trim()) ?? [];
  const ball = parseWholeNumber(digits, 'A ball', 1, balls);
  if (!ball.ok) return ball;
  const column = columns.find(({ high }) => ball.value <= high)!;
  if (letter !== '' && letter.toUpperCase() !== column.letter) {
    return fail('wrong-letter', `Ball ${ball.value} is not under ${letter.toUpperCase()}.`);
  }
  const earlier = called.indexOf(ball.value) + 1;
  return earlier
    ? fail('called-twice', `Ball ${ball.value} was already called, as call ${earlier}.`)
    : ball;
}
