import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import type { Game, Seat } from '../../game.ts';
import { splitMove } from '../../input.ts';
import { fail, ok, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';
import { checkReply, readReply } from '../clues.ts';
import { checkCode, readCode } from '../code.ts';
import { GIVE_UP } from '../moves.ts';
import { applyNote, parseNoteMove, type NoteMove } from '../notes.ts';
import { score, type Clue, type Code, type Reply } from '../score.ts';
import { pickSecret } from '../secret.ts';
import { parseDuelConfig, type DuelConfig } from './config.ts';
import { loadWordsFor } from '../vocabulary/vocabulary.ts';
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
  | { readonly kind: 'secret' | 'guess'; readonly code: Code }
  | ReplyMove
  | CorrectMove
  | { readonly kind: 'give-up' }
  | NoteMove;

export interface ReplyMove {
  readonly kind: 'reply';
  readonly reply: Reply;
  /** If it ends the duel, it cannot be corrected. Version 1 showed the secret at once. */
  readonly isFinal: boolean;
}

export interface CorrectMove extends Omit<ReplyMove, 'kind'> {
  readonly kind: 'correct';
  /** Counted from 1. */
  readonly clue: number;
}

/** The two-player game: each side guards a secret, and the first to crack the other's wins. */
export const duelGame: Game<DuelConfig, DuelState, DuelMove, DuelView> = {
  id: 'bulls-duel',
  version: 2,
  dropsUnbegun: true,
  load: loadWordsFor,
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

export function parseDuelMove(text: string, version?: number): Result<DuelMove> {
  const [verb, rest] = splitMove(text);
  const isFinal = version === 1;
  switch (verb) {
    case 'secret':
    case 'guess':
      return ok({ kind: verb, code: readCode(rest) });
    case 'reply': {
      const reply = readReply(rest);
      return reply.ok ? ok({ kind: verb, reply: reply.value, isFinal }) : reply;
    }
    case 'correct': {
      const [clue, counts] = splitMove(rest);
      if (!/^[1-9]\d{0,8}$/.test(clue)) {
        return fail('no-such-clue', phrase('duel.not-a-clue-number', { given: quoted(clue) }));
      }
      const reply = readReply(counts);
      return reply.ok ? ok({ kind: verb, clue: Number(clue), reply: reply.value, isFinal }) : reply;
    }
  }
  if (text === GIVE_UP) return ok({ kind: 'give-up' });
  const note = parseNoteMove(text);
  return note
    ? ok(note)
    : fail('unknown-move', phrase('duel.unknown-move', { given: quoted(text) }));
}

function apply(state: DuelState, move: DuelMove, by: Seat): Result<DuelState> {
  const turn = turnOf(state);
  if (turn.to === 'over') return applyAfterEnd(state, move, by, otherSeat(turn.seat));
  if (!SEATS.includes(by)) return fail('not-your-move', phrase('duel.two-seats'));
  if (move.kind === 'give-up') return ok({ ...state, waiting: undefined, gaveUp: by });
  if (move.kind === 'correct') return correct(state, move, by);
  if (move.kind === 'note') {
    const notes = applyNote(state.config, state.sides[by]!.notes, move);
    return notes.ok ? ok(withSide(state, by, { notes: notes.value })) : notes;
  }
  // Secrets may be chosen in either order.
  if (move.kind === 'secret') return chooseSecret(state, move.code, by);
  if (turn.to !== move.kind || turn.seat !== by) {
    return fail('not-your-move', phrase('duel.not-your-turn', { to: move.kind }));
  }
  return move.kind === 'reply' ? reply(state, move, by) : guess(state, move.code, by);
}

/** Whoever scored the winning reply by hand may correct it, or stand by it and so see the secret. */
function applyAfterEnd(state: DuelState, move: DuelMove, by: Seat, loser: Seat): Result<DuelState> {
  if (by === loser && canReopen(state)) {
    if (move.kind === 'correct') return correct(state, move, by);
    if (move.kind === 'give-up') return ok({ ...state, conceded: true });
  }
  return fail('game-over', phrase('duel.over'));
}

function chooseSecret(state: DuelState, code: Code, by: Seat): Result<DuelState> {
  if (state.sides[by]!.secret !== undefined || scoresByHand(state.config, by)) {
    return fail('secret-chosen', phrase('duel.secret-chosen'));
  }
  const checked = checkCode(state.config, code, 'secret');
  return checked.ok ? ok(withSide(state, by, { secret: checked.value })) : checked;
}

function guess(state: DuelState, typed: Code, by: Seat): Result<DuelState> {
  const checked = checkCode(state.config, typed, 'guess');
  if (!checked.ok) return checked;
  const code = checked.value;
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
    return fail('no-such-clue', phrase('duel.clue-not-hand-scored', { clue: move.clue }));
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
