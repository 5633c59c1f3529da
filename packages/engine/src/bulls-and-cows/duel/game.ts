import type { Seed } from '@parlour/rng/seed';
import type { Game, Seat } from '../../game.ts';
import { checkFields } from '../../input.ts';
import { fail, ok, type Result } from '../../result.ts';
import { quote } from '../../words.ts';
import { parseReply } from '../clues.ts';
import { parseGuess, parseSecret } from '../code.ts';
import { pickSecret } from '../secret.ts';
import { GIVE_UP, splitMove } from '../moves.ts';
import { applyNote, parseNoteMove, type NoteMove } from '../notes.ts';
import { RULE_FIELDS } from '../rules.ts';
import { score, type Clue } from '../score.ts';
import { parseDuelConfig, type DuelConfig } from './config.ts';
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

/** As text: `secret 1234`, `guess 1234`, `reply 1/2`, `correct 3 1/2`, a note or `give up`. */
export type DuelMove =
  | { readonly kind: 'secret' | 'guess' | 'reply' | 'correct'; readonly text: string }
  | { readonly kind: 'give-up' }
  | NoteMove;

/** The two-player game: each side guards a secret, and the first to crack the other's wins. */
export const duelGame: Game<DuelConfig, DuelState, DuelMove, DuelView> = {
  id: 'bulls-duel',
  version: 2,
  parseConfig: (input) =>
    checkFields(input, [...RULE_FIELDS, 'opponent', 'second', 'paper']) ?? parseDuelConfig(input),
  start,
  parseMove,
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

function parseMove(text: string): Result<DuelMove> {
  const { verb, rest } = splitMove(text);
  if (verb === 'secret' || verb === 'guess' || verb === 'reply' || verb === 'correct') {
    return ok({ kind: verb, text: rest });
  }
  if (text === GIVE_UP) return ok({ kind: 'give-up' });
  const note = parseNoteMove(text);
  return note ? ok(note) : fail('unknown-move', `${quote(text)} is not a move in a duel.`);
}

function apply(state: DuelState, move: DuelMove, by: Seat): Result<DuelState> {
  const turn = turnOf(state);
  if (turn.to === 'over') return applyAfterEnd(state, move, by, otherSeat(turn.seat));
  if (!SEATS.includes(by)) return fail('not-your-move', 'A duel has only two seats.');
  if (move.kind === 'give-up') return ok({ ...state, waiting: undefined, gaveUp: by });
  if (move.kind === 'correct') return correct(state, move.text, by);
  if (move.kind === 'note') {
    const notes = applyNote(state.config, state.sides[by]!.notes, move);
    return notes.ok ? ok(withSide(state, by, { notes: notes.value })) : notes;
  }
  // Secrets may be chosen in either order.
  if (move.kind === 'secret') return chooseSecret(state, move.text, by);
  if (turn.to !== move.kind || turn.seat !== by) {
    return fail('not-your-move', `It is not your turn to ${move.kind}.`);
  }
  return move.kind === 'guess' ? guess(state, move.text, by) : reply(state, move.text, by);
}

/** Whoever scored the winning reply by hand may correct it, or stand by it and so see the secret. */
function applyAfterEnd(state: DuelState, move: DuelMove, by: Seat, loser: Seat): Result<DuelState> {
  if (by === loser && canReopen(state)) {
    if (move.kind === 'correct') return correct(state, move.text, by);
    if (move.kind === 'give-up') return ok({ ...state, conceded: true });
  }
  return fail('game-over', 'This duel is over; start a new one.');
}

function chooseSecret(state: DuelState, text: string, by: Seat): Result<DuelState> {
  if (state.sides[by]!.secret !== undefined || scoresByHand(state.config, by)) {
    return fail('secret-chosen', 'Your secret is already chosen.');
  }
  const secret = parseSecret(state.config, text);
  return secret.ok ? ok(withSide(state, by, { secret: secret.value })) : secret;
}

function guess(state: DuelState, text: string, by: Seat): Result<DuelState> {
  const code = parseGuess(state.config, text);
  if (!code.ok) return code;
  const { secret } = state.sides[otherSeat(by)]!;
  if (secret === undefined) return ok({ ...state, waiting: code.value });
  return ok(withClue(state, by, { guess: code.value, ...score(secret, code.value) }));
}

/** A reply that contradicts others is taken, since the slip may be an earlier one. */
function reply(state: DuelState, text: string, by: Seat): Result<DuelState> {
  const given = parseReply(state.config, text);
  if (!given.ok) return given;
  const clue = { guess: state.waiting!, ...given.value };
  return ok(withClue({ ...state, waiting: undefined }, otherSeat(by), clue));
}

function correct(state: DuelState, text: string, by: Seat): Result<DuelState> {
  const { verb: number, rest } = splitMove(text);
  const { clues } = state.sides[otherSeat(by)]!;
  const index = clues.findIndex((_, at) => String(at + 1) === number);
  if (index < 0 || !scoresByHand(state.config, by)) {
    return fail('no-such-clue', `You have not scored a clue ${quote(number)} by hand.`);
  }
  const given = parseReply(state.config, rest);
  if (!given.ok) return given;
  const clue = { guess: clues[index]!.guess, ...given.value };
  return ok(withSide(state, otherSeat(by), { clues: clues.with(index, clue) }));
}

function withClue(state: DuelState, seat: Seat, clue: Clue): DuelState {
  return withSide(state, seat, { clues: [...state.sides[seat]!.clues, clue] });
}

function withSide(state: DuelState, seat: Seat, change: Partial<Side>): DuelState {
  return { ...state, sides: state.sides.with(seat, { ...state.sides[seat]!, ...change }) };
}
