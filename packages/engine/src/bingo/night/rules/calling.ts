import { phrase } from '@parlour/messages';
import { parseWholeNumber } from '../../../input.ts';
import { fail, ok, type Failure, type Result } from '../../../result.ts';
import { hasAnswer } from '../../decks/deck.ts';
import { formatOf } from '../../format-of.ts';
import type { DrumBall, UndoMove } from '../moves.ts';
import { nextBall, withDraw } from '../next-ball.ts';
import { openGame, withGame } from '../state.ts';
import type { EnteredClaim, GameState, NightState } from '../state.ts';
import { winnersOf } from '../winners.ts';
import { nameBall } from '../words.ts';

export function checkOpen({ ended, number }: GameState): Failure | undefined {
  return ended ? fail('game-ended', phrase('night.game-ended', { game: number })) : undefined;
}

/** Why balls cannot be called, taken back or claimed on, if they cannot. */
export function checkCaller({ plan }: GameState): Failure | undefined {
  return plan.noCaller && fail('no-caller', phrase('night.shout.no-caller'));
}

export function checkAnswered({ hidden }: GameState): Failure | undefined {
  return hidden > 0 ? fail('unanswered', phrase('night.shout.answers-first')) : undefined;
}

export function call(state: NightState, entered: DrumBall | undefined): Result<NightState> {
  const { game } = state;
  const { called, order } = game;
  const closed = checkOpen(game) ?? checkCaller(game);
  if (closed) return closed;
  const byHand = entered !== undefined;
  const next = nextBall(game);
  // A real drum may still give a ball from a skipped column.
  if (byHand ? called.length === order.length : next === undefined)
    return fail(
      'all-called',
      game.plan.deck
        ? phrase('night.all-items-called')
        : phrase('night.all-called', { balls: called.length }),
    );
  const ball = byHand ? checkNewBall(game, entered) : ok(next!);
  if (!ball.ok) return ball;
  const item = game.plan.deck?.items[ball.value - 1];
  const change = {
    called: [...called, ball.value],
    // Balls are told in order, so one that follows an open question waits with it.
    hidden: game.hidden > 0 || (item && hasAnswer(item)) ? game.hidden + 1 : 0,
    draws: byHand ? game.draws : withDraw(game, ball.value),
    typed: byHand ? [...game.typed, ball.value] : game.typed,
    begun: true,
    byHand: game.byHand || byHand,
    mayBeSlip: byHand && !game.byHand,
    freshCorrections: 0,
  };
  return ok(withGame({ ...state, shown: undefined, interval: undefined }, change));
}

/** Takes back the last call. The order is fixed, so calling again gives the same ball. */
export function undo(state: NightState, { isVersion1 }: UndoMove): Result<NightState> {
  const { called, typed, claims, voided, undos } = state.game;
  const closed = checkOpen(state.game) ?? checkCaller(state.game);
  if (closed) return closed;
  if (called.length === 0) return fail('nothing-to-undo', phrase('night.no-ball-yet'));
  if (winnersOf(state.game).some(({ wonAt }) => wonAt === called.length)) {
    return fail(
      'has-winner',
      state.game.plan.deck
        ? phrase('night.call.item-has-winner', { face: nameBall(state.game.plan, called.at(-1)!) })
        : phrase('night.call.has-winner', { ball: called.at(-1)! }),
    );
  }
  // A beaten claim on this ball must go with it, or a withdrawal would make it a winner.
  const kept = claims.filter(({ wonAt }) => wonAt < called.length);
  const left = called.length - 1;
  const rewind = (claim: EnteredClaim): EnteredClaim => ({
    ...claim,
    calls: Math.min(claim.calls, left),
  });
  const change = {
    called: called.slice(0, left),
    hidden: Math.max(state.game.hidden - 1, 0),
    shouts: state.game.shouts.map((shout) => ({ ...shout, calls: Math.min(shout.calls, left) })),
    typed: typed.filter((ball) => ball !== called[left]),
    claims: kept.map(rewind),
    voided: voided.filter(({ serial, calls }) => serial || calls <= left).map(rewind),
    undos: undos + 1,
    mayBeSlip: false,
    freshCorrections: 0,
    // In version 1, any typed ball left its game unverifiable.
    ...(!isVersion1 && forgiveSlip(state.game)),
  };
  return ok(withGame({ ...state, shown: undefined }, change));
}

/**
 * What changes when the last call goes, if it was a slip. No ball was drawn while it stood, and no
 * win outlives it, so the game is again exactly the one committed to. The audit still names it.
 */
function forgiveSlip({ mayBeSlip, slips, typed }: GameState): Partial<GameState> {
  return mayBeSlip ? { byHand: false, slips: [...new Set([...slips, ...typed])] } : {};
}

export function mixWords(state: NightState, words: string): Result<NightState> {
  const { number, plan, begun, ended } = state.game;
  if (begun || ended) return fail('too-late', phrase('night.call.words-too-late'));
  return ok({ ...state, game: openGame(state, number, plan, words) });
}

export function checkBall({ plan }: GameState, { number, letter }: DrumBall): Result<number> {
  const { balls, columns } = formatOf(plan);
  const ball = parseWholeNumber(String(number), phrase('night.subject.ball'), 1, balls);
  if (!ball.ok) return ball;
  if (letter && letter !== columns.find(({ high }) => number <= high)!.letter) {
    return fail('wrong-letter', phrase('night.call.wrong-letter', { ball: number, letter }));
  }
  return ball;
}

export function checkNewBall(game: GameState, entered: DrumBall): Result<number> {
  const ball = checkBall(game, entered);
  const earlier = game.called.indexOf(entered.number) + 1;
  if (!ball.ok || !earlier) return ball;
  return fail(
    'called-twice',
    game.plan.deck
      ? phrase('night.call.item-twice', { face: nameBall(game.plan, ball.value), call: earlier })
      : phrase('night.call.twice', { ball: ball.value, call: earlier }),
  );
}
