import type { Seed } from '@parlour/rng/seed';
import type { Game, Seat } from '../../game.ts';
import { fail, ok, type Result } from '../../result.ts';
import { checkReply } from '../clues.ts';
import { checkCode, type Code } from '../code.ts';
import { pickSecret } from '../secret.ts';
import { applyNote } from '../notes.ts';
import { score, type Clue } from '../score.ts';
import { parseDuelConfig, type DuelConfig } from './config.ts';
import { parseDuelMove, type CorrectMove, type DuelMove, type ReplyMove } from './moves.ts';
import {
  canReopen,
  isComputer,
  otherSeat,
  scoresByHand,
  SEATS,
  turnOf,
  type DuelState,
  type Side,
} from './state.ts';
import { viewDuel, type DuelView } from './view.ts';

/** The two-player game: each side guards a secret, and the first to crack the other's wins. */
export const duelGame: Game<DuelConfig, DuelState, DuelMove, DuelView> = {
  id: 'bulls-duel',
  version: 2,
  parseConfig: parseDuelConfig,
  start,
  parseMove: parseDuelMove,
  apply,
  view: viewDuel,
  isOver: (state) => turnOf(state).to === 'over',
};

function start(config: DuelConfig, seed: Seed): DuelState {
  const sides = SEATS.map((seat) => ({
    secret: isComputer(config, seat) ? pickSecret(config, seed) : undefined,
    clues: [],
    notes: {},
  }));
  return { config, sides };
}

function apply(state: DuelState, move: DuelMove, by: Seat): Result<DuelState> {
  const turn = turnOf(state);
  if (turn.to === 'over') return applyAfterEnd(state, move, by, otherSeat(turn.seat));
  if (!SEATS.includes(by)) return fail('not-your-move', 'A duel has only two seats.');
  if (move.kind === 'give-up') return ok({ ...state, waiting: undefined, gaveUp: by });
  if (move.kind === 'correct') return correct(state, move, by);
  if (move.kind === 'note') {
    const notes = applyNote(state.config, state.sides[by]!.notes, move);
    return notes.ok ? ok(withSide(state, by, { notes: notes.value })) : notes;
  }
  // Secrets may be chosen in either order.
  if (move.kind === 'secret') return chooseSecret(state, move.code, by);
  if (turn.to !== move.kind || turn.seat !== by) {
    return fail('not-your-move', `It is not your turn to ${move.kind}.`);
  }
  return move.kind === 'reply' ? reply(state, move, by) : guess(state, move.code, by);
}

/** Whoever scored the winning reply by hand may correct it, or stand by it and so see the secret. */
function applyAfterEnd(state: DuelState, move: DuelMove, by: Seat, loser: Seat): Result<DuelState> {
  if (by === loser && canReopen(state)) {
    if (move.kind === 'correct') return correct(state, move, by);
    if (move.kind === 'give-up') return ok({ ...state, conceded: true });
  }
  return fail('game-over', 'This duel is over; start a new one.');
}

function chooseSecret(state: DuelState, code: Code, by: Seat): Result<DuelState> {
  if (state.sides[by]!.secret !== undefined || scoresByHand(state.config, by)) {
    return fail('secret-chosen', 'Your secret is already chosen.');
  }
  const checked = checkCode(state.config, code, 'secret');
  return checked.ok ? ok(withSide(state, by, { secret: code })) : checked;
}

function guess(state: DuelState, code: Code, by: Seat): Result<DuelState> {
  const checked = checkCode(state.config, code, 'guess');
  if (!checked.ok) return checked;
  const { secret } = state.sides[otherSeat(by)]!;
  if (secret === undefined) return ok({ ...state, waiting: code });
  return ok(withClue(state, by, { guess: code, ...score(secret, code) }));
}

/** A reply that contradicts others is taken, since the slip may be an earlier one. */
function reply(state: DuelState, move: ReplyMove, by: Seat): Result<DuelState> {
  const given = checkReply(state.config, move.reply);
  if (!given.ok) return given;
  const clue = { guess: state.waiting!, ...given.value };
  return ok(
    concedeIf(move.isFinal, withClue({ ...state, waiting: undefined }, otherSeat(by), clue)),
  );
}

function correct(state: DuelState, move: CorrectMove, by: Seat): Result<DuelState> {
  const { clues } = state.sides[otherSeat(by)]!;
  const scored = clues[move.clue - 1];
  if (!scored || !scoresByHand(state.config, by)) {
    return fail('no-such-clue', `You have not scored a clue "${move.clue}" by hand.`);
  }
  const given = checkReply(state.config, move.reply);
  if (!given.ok) return given;
  const corrected = clues.with(move.clue - 1, { guess: scored.guess, ...given.value });
  return ok(concedeIf(move.isFinal, withSide(state, otherSeat(by), { clues: corrected })));
}

function concedeIf(isFinal: boolean, state: DuelState): DuelState {
  return isFinal && canReopen(state) ? { ...state, conceded: true } : state;
}

function withClue(state: DuelState, seat: Seat, clue: Clue): DuelState {
  return withSide(state, seat, { clues: [...state.sides[seat]!.clues, clue] });
}

function withSide(state: DuelState, seat: Seat, change: Partial<Side>): DuelState {
  return { ...state, sides: state.sides.with(seat, { ...state.sides[seat]!, ...change }) };
}
