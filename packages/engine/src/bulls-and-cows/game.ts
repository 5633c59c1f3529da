import { inEnglish, list, phrase, type Words } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import type { Game, Seat } from '../game.ts';
import { splitMove } from '../input.ts';
import { fail, ok, unwrap, type Result } from '../result.ts';
import { quoted } from '../words.ts';
import { checkListable, contradiction, hasCandidate, listCandidates } from './candidates.ts';
import {
  checkReply,
  findClash,
  parseClues,
  readReply,
  remarkOnRepeat,
  type Clash,
} from './clues.ts';
import { checkCode, readCode } from './code.ts';
import { isWin, score, type Clue, type Code, type Reply } from './score.ts';
import { pickSecret } from './secret.ts';
import { chosenSecret, parseBullsConfig, type BullsConfig } from './config.ts';
import { coachMove, GIVE_UP, HINT, nextHint, OPPONENT, PLAYER, type CoachStep } from './moves.ts';
import { applyNote, parseNoteMove, type NoteMove, type Notes } from './notes.ts';
import { rulesOf, type Rules } from './rules.ts';
import { loadWordsFor } from './vocabulary/vocabulary.ts';

export type BullsStatus = 'playing' | 'won' | 'lost' | 'given-up';

/** Everything about a round, its secret included. */
export interface BullsState {
  readonly rules: Rules;
  readonly hard: boolean;
  /** The most guesses allowed, if there is a limit. */
  readonly guesses?: number | undefined;
  /** A devious opponent has none. */
  readonly secret: Code | undefined;
  readonly status: BullsStatus;
  readonly clues: readonly Clue[];
  /** How many of the clues were set as a puzzle. The player's guesses come after them. */
  readonly posed?: number | undefined;
  /** A guess that the devious opponent has yet to answer. */
  readonly waiting?: Code | undefined;
  readonly notes: Notes;
  readonly coach: CoachStep;
  /** How many clues there were when the coach last named a best guess. */
  readonly advisedAt?: number | undefined;
  /** Whether the coach has helped, this is a second try, or the player chose the secret. */
  readonly assisted: boolean;
}

/** As text: `guess 1234`, `note 5 ruled-out`, `coach on`, `hint`, `give up` or `reply 1/2`. */
export type BullsMove =
  /** Which digits make a guess is up to the rules, so `apply` judges them. */
  | { readonly kind: 'guess'; readonly code: Code }
  | { readonly kind: 'reply'; readonly reply: Reply }
  | { readonly kind: 'coach'; readonly on: boolean }
  | { readonly kind: 'hint' | 'give-up' }
  | NoteMove;

/** What the player sees of a round. */
export interface BullsView extends Omit<BullsState, 'secret' | 'advisedAt'> {
  readonly devious: boolean;
  /** Shown once the round is over. */
  readonly secret?: Code;
  /** The last guess did not fit the clues, and the coach points that out. */
  readonly misfit?: true;
  /** How the round ended, or a remark on the last guess, in English. */
  readonly message?: string;
}

/** One round of Bulls and Cows against the computer's secret. */
export const bullsGame: Game<BullsConfig, BullsState, BullsMove, BullsView> = {
  id: 'bulls-and-cows',
  version: 2,
  dropsUnbegun: true,
  load: loadWordsFor,
  parseConfig: parseBullsConfig,
  start,
  parseMove,
  apply,
  view,
  isOver: ({ status }) => status !== 'playing',
};

function start(config: BullsConfig, seed: Seed): BullsState {
  const { hard = false, devious, guesses, secret, given } = config;
  const rules = rulesOf(config);
  return {
    rules,
    hard,
    guesses,
    secret: devious ? undefined : (chosenSecret(config) ?? pickSecret(rules, seed)),
    status: 'playing',
    clues: unwrap(parseClues(rules, given ?? [])),
    posed: undefined,
    waiting: undefined,
    notes: {},
    coach: 'off',
    assisted: given !== undefined || secret !== undefined,
  };
}

function parseMove(text: string): Result<BullsMove> {
  const [verb, rest] = splitMove(text);
  if (verb === 'guess') return ok({ kind: verb, code: readCode(rest) });
  if (verb === 'reply') {
    const reply = readReply(rest);
    return reply.ok ? ok({ kind: verb, reply: reply.value }) : reply;
  }
  if (text === GIVE_UP) return ok({ kind: 'give-up' });
  if (text === HINT) return ok({ kind: 'hint' });
  if (text === coachMove(rest === 'on')) return ok({ kind: 'coach', on: rest === 'on' });
  const note = parseNoteMove(text);
  return note
    ? ok(note)
    : fail('unknown-move', phrase('bulls.unknown-move', { given: quoted(text) }));
}

function apply(state: BullsState, move: BullsMove, by: Seat): Result<BullsState> {
  if (state.status !== 'playing') return fail('game-over', phrase('bulls.round-over'));
  if (by !== (move.kind === 'reply' ? OPPONENT : PLAYER)) {
    return fail('not-your-move', phrase('bulls.not-your-move'));
  }
  switch (move.kind) {
    case 'guess':
      return applyGuess(state, move.code);
    case 'reply':
      return applyReply(state, move.reply);
    case 'give-up':
      return ok({ ...state, status: 'given-up', waiting: undefined });
    case 'note': {
      const notes = applyNote(state.rules, state.notes, move);
      return notes.ok ? ok({ ...state, notes: notes.value }) : notes;
    }
    case 'coach':
      return move.on ? takeHelp(state, 'count') : ok({ ...state, coach: 'off' });
    case 'hint':
      return takeHelp(state, nextHint(state));
  }
}

function applyGuess(state: BullsState, typed: Code): Result<BullsState> {
  if (state.waiting) return fail('waiting', phrase('bulls.waiting', { guess: state.waiting }));
  const allowed = checkCode(state.rules, typed, 'guess');
  if (!allowed.ok) return allowed;
  const guess = allowed.value;
  const clash = state.hard && findClash(state.rules, state.clues, guess);
  if (clash) return fail('hard-mode', phrase('bulls.hard-mode', { cause: clash.why }));
  if (state.secret === undefined) return ok({ ...state, waiting: guess });
  const { bulls, cows } = score(state.secret, guess);
  return ok(withClue(state, { guess, bulls, cows }));
}

function applyReply(state: BullsState, given: Reply): Result<BullsState> {
  if (!state.waiting) return fail('not-waiting', phrase('bulls.not-waiting'));
  const reply = checkReply(state.rules, given);
  if (!reply.ok) return reply;
  const next = withClue(state, { guess: state.waiting, ...reply.value });
  return hasCandidate(next.rules, next.clues) ? ok(next) : contradiction(next.rules, next.clues);
}

function withClue(state: BullsState, clue: Clue): BullsState {
  const isCoached = state.coach !== 'off';
  return {
    rules: state.rules,
    hard: state.hard,
    guesses: state.guesses,
    secret: state.secret,
    status: isWin(clue) ? 'won' : state.clues.length + 1 === state.guesses ? 'lost' : 'playing',
    clues: [...state.clues, clue],
    posed: state.posed,
    waiting: undefined,
    notes: state.notes,
    coach: isCoached ? 'count' : 'off',
    advisedAt: state.advisedAt,
    assisted: state.assisted || isCoached,
  };
}

/** Seeing the count before the first guess tells nothing, so it does not make a round assisted. */
function takeHelp(state: BullsState, coach: CoachStep): Result<BullsState> {
  const assisted = state.assisted || coach !== 'count' || state.clues.length > 0;
  const advisedAt = coach === 'best-guess' ? state.clues.length : state.advisedAt;
  return checkListable(state.rules) ?? ok({ ...state, coach, advisedAt, assisted });
}

/** It must not open with a spread: V8 would give each view its own shape, which slows statistics. */
function view(state: BullsState): BullsView {
  const { rules, hard, guesses, status, clues, posed, waiting, notes, coach, assisted } = state;
  const secret =
    status === 'playing' ? undefined : (state.secret ?? listCandidates(rules, clues, 1)[0]);
  const devious = state.secret === undefined;
  const misfit = isMisfit(state) || undefined;
  const words = describeRound({ rules, devious, status, clues, posed, secret, misfit });
  return {
    rules,
    hard,
    devious,
    status,
    clues,
    notes,
    coach,
    assisted,
    ...(guesses && { guesses }),
    ...(posed && { posed }),
    ...(waiting && { waiting }),
    ...(secret && { secret }),
    ...(misfit && { misfit }),
    ...(words && { message: inEnglish(words) }),
  };
}

function isMisfit({ rules, status, clues, posed, coach, advisedAt }: BullsState): boolean {
  if (posed) return status === 'playing' && clues.length > posed;
  // A best guess need not fit the clues, and the coach has said so in naming it.
  const isWatched = status === 'playing' && coach !== 'off' && advisedAt !== clues.length - 1;
  return isWatched && lastClash(rules, clues)?.clue !== undefined;
}

function lastClash(rules: Rules, clues: readonly Clue[]): Clash | undefined {
  const last = clues.at(-1);
  return last && findClash(rules, clues.slice(0, -1), last.guess);
}

/** How a round ended, or a remark on its last guess. */
export function describeRound(
  round: Pick<BullsView, 'rules' | 'devious' | 'status' | 'clues' | 'posed' | 'secret' | 'misfit'>,
): Words | undefined {
  const { rules, devious, status, clues, posed, secret = '', misfit } = round;
  if (status === 'won' && posed) return phrase('practice.solved', { tries: clues.length - posed });
  if (status === 'won') return phrase('bulls.end.won', { guesses: clues.length });
  if (status === 'playing')
    return remarkOnRepeat(clues) ?? (misfit && lastClash(rules, clues)?.why);
  const reveal = devious
    ? phrase('bulls.end.possible-secret', { secret })
    : phrase('bulls.end.secret', { secret });
  return list([status === 'lost' && phrase('bulls.end.lost'), reveal], ' ');
}
