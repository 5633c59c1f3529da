import { phrase } from '@parlour/messages';
import { fail, ok, type Failure, type Result } from '../../../result.ts';
import { hallOf } from '../hall.ts';
import { checkNotBeaten, judgePrize } from '../judging/judge.ts';
import type { CorrectionMove } from '../moves.ts';
import { announceClaim, cardsOfClaim, withGame } from '../state.ts';
import type { Correction, EnteredClaim, GameState, NightState } from '../state.ts';
import { abridge } from '../roll.ts';
import { withMoreClaims } from '../tally.ts';
import { luckyOf, tiedFor, winnersOf } from '../winners.ts';
import { nameBall } from '../words.ts';
import { checkAnswered, checkBall, checkNewBall } from './calling.ts';
import { contenders } from './claims.ts';

/** A room sends each one to every guest. */
const MOST_CORRECTIONS = 50;

/** Replaces a drum's call, strikes it out, or puts a missed ball before it. */
export function correct(state: NightState, move: CorrectionMove): Result<NightState> {
  const { game } = state;
  const at = checkBall(game, move.at);
  if (!at.ok) return at;
  const refusal = checkAnswered(game) ?? checkCorrectable(game, move, at.value);
  if (refusal) return refusal;
  const ball = move.ball && checkNewBall(game, move.ball);
  if (ball && !ball.ok) return ball;

  const call = game.called.indexOf(at.value) + 1;
  const gone = move.verb === 'insert' ? [] : [at.value];
  const come = ball ? [ball.value] : [];
  const shift = (calls: number): number =>
    calls < call ? calls : calls + come.length - gone.length;
  const mended = withGame(
    { ...state, shown: undefined },
    {
      called: game.called.toSpliced(call - 1, gone.length, ...come),
      typed: [...game.typed.filter((typed) => !gone.includes(typed)), ...come],
      late: game.late.map((cards) => ({ ...cards, calls: shift(cards.calls) })),
      mayBeSlip: false,
    },
  );
  const judged = judgeAgain(mended, shift);
  const winners = winnersOf(judged);
  const kept = new Set(winners.map(({ order }) => order));
  const lost = winnersOf(game).filter(({ order }) => !kept.has(order));
  const reopened = lost.find(({ prize }) => tiedFor(judged, prize).length === 0);
  const correction: Correction = {
    call,
    ...(gone[0] && { was: gone[0] }),
    ...(come[0] && { ball: come[0] }),
    lost: lost.map(announceClaim),
  };
  return ok(
    withGame(mended, {
      ...judged,
      prize: Math.min(game.prize, reopened?.prize ?? Infinity),
      corrections: [...game.corrections, correction],
      freshCorrections: game.freshCorrections + 1,
    }),
  );
}

/** A host who could change a drawn ball could choose it. */
function checkCorrectable(
  { ended, number, plan, called, typed, corrections }: GameState,
  { verb }: CorrectionMove,
  at: number,
): Failure | undefined {
  // Its prizes are paid, and nobody could claim one that was taken back.
  if (ended) return fail('game-ended', phrase('night.correction.game-ended', { game: number }));
  if (!called.includes(at))
    return fail(
      'not-called',
      plan.deck
        ? phrase('night.correction.item-not-called', { face: nameBall(plan, at) })
        : phrase('night.correction.not-called', { ball: at }),
    );
  if (verb === 'insert' ? typed.length === 0 : !typed.includes(at))
    return fail(
      'drawn',
      plan.deck
        ? phrase('night.correction.item-drawn', { face: nameBall(plan, at) })
        : phrase('night.correction.drawn', { ball: at }),
    );
  if (corrections.length >= MOST_CORRECTIONS)
    return fail('full', phrase('night.correction.too-many', { most: MOST_CORRECTIONS }));
  return undefined;
}

/**
 * Enters every claim again, on the balls that had been called when it was made. Those that an
 * earlier correction voided are among them, so that a wrong correction can itself be corrected.
 */
function judgeAgain(state: NightState, shift: (calls: number) => number): GameState {
  const { called, claims: standing, voided: fallen } = state.game;
  const { open, outdrawn, ties, holdings, unpaid, ...now } = hallOf(state, []);
  const entered = contenders(state, [...standing, ...fallen]);
  let claims: readonly EnteredClaim[] = [];
  const voided: EnteredClaim[] = [];
  for (const old of entered.sort((one, other) => one.order - other.order)) {
    const { prize, serial, partner } = old;
    const calls = shift(old.calls);
    const game = { ...state.game, claims };
    const winners = game.plan.prizes.flatMap(
      (_, each) => luckyOf(game, each) ?? abridge(tiedFor(game, each), cardsOfClaim(old)),
    );
    const then = { ...now, winners, called: called.slice(0, calls), waiting: [] };
    // A card that has left play since, with its guest, keeps what it won.
    const paperCards = cardsOfClaim(old).map((card) => [card, card] as const);
    const verdict = serial && judgePrize({ ...then, paperCards }, prize, serial, partner);
    const holds = verdict
      ? verdict.won
      : calls > 0 && !checkNotBeaten(then, { prize, wonAt: calls });
    const wonAt = (verdict && verdict.wonAt) || calls;
    if (holds) claims = withMoreClaims(claims, [{ ...old, calls, wonAt }]);
    else voided.push({ ...old, calls, wonAt });
  }
  return { ...state.game, claims, voided };
}
