import { inEnglish, phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import type { Game, Seat } from '../../game.ts';
import { isBlank, parseName, splitMove } from '../../input.ts';
import { parseOptions } from '../../options.ts';
import { fail, ok, type Result } from '../../result.ts';
import type { NoteMove } from '../notes.ts';
import type { Rules } from '../rules.ts';
import { loadWordsFor } from '../vocabulary/vocabulary.ts';
import { MATCH_OPTIONS, rematchConfig } from './config.ts';
import { duelGame, parseDuelMove, type DuelMove } from './game.ts';
import { describeMatch, namePlayer, remarkOnMatch } from './match-words.ts';
import { SEATS, turnOf, type DuelState, type Turn } from './state.ts';
import { viewDuel, type DuelView } from './view.ts';

export interface MatchConfig extends Rules {
  /** The name of whoever opened it, in seat 0. It is empty if they gave none. */
  readonly name: string;
}

/** Everything about a match, the secrets of its present duel included. */
export interface MatchState {
  readonly names: readonly string[];
  readonly duel: DuelState;
  /** By seat, the duels won before this one. */
  readonly earlierWins: readonly number[];
  /** Who has asked for a rematch. */
  readonly asked?: Seat | undefined;
  readonly left?: Seat;
}

/** A match as one viewer sees it. A player sees their own secret, and `turn` is theirs if it can be. */
export interface MatchView extends DuelView {
  /** Which duel is being played, from 1. */
  readonly duel: number;
  readonly hasOpponent: boolean;
  /**
   * The names of those seated, as given. Where one is empty or missing, its side's `name` is a
   * default in English. An older server sends none.
   */
  readonly names?: readonly string[];
  /** By seat, the duels won so far. */
  readonly wins: readonly number[];
  /** Who has asked for a rematch. */
  readonly asked?: Seat;
  /** Whether someone has left, which ends the match. */
  readonly closed: boolean;
  /** Who has left. */
  readonly left?: Seat;
}

/** A duel's moves, with `join NAME`, `rematch` and `leave`. Notes stay on each player's device. */
export type MatchMove =
  | Exclude<DuelMove, NoteMove>
  | { readonly kind: 'join'; readonly name: string }
  | { readonly kind: 'rematch' | 'leave' };

/** Each player's guesses in one duel. A room sends every clue with every move. */
const MOST_GUESSES = 100;

/** Duels between two people on their own devices, for as many rematches as both want. */
export const matchGame: Game<MatchConfig, MatchState, MatchMove, MatchView> = {
  id: 'bulls-match',
  version: 2,
  load: loadWordsFor,
  parseConfig: (input) => parseOptions(MATCH_OPTIONS, input),
  start: ({ name, ...rules }: MatchConfig, seed: Seed) => ({
    names: [name],
    duel: duelGame.start({ ...rules, opponent: 'friend' }, seed),
    earlierWins: [0, 0],
  }),
  parseMove: parseMatchMove,
  apply,
  view: viewMatch,
  isOver: ({ left }) => left !== undefined,
};

export function parseMatchMove(text: string, version?: number): Result<MatchMove> {
  const [verb, rest] = splitMove(text);
  if (verb === 'join') {
    // Version 1 seated a player whose name could not be seen.
    const isUnseen = version === 1 && isBlank(rest);
    // eslint-disable-next-line no-restricted-syntax -- It is the name that version 1 gave.
    const name = parseName(isUnseen ? 'Player 2' : rest);
    return name.ok ? ok({ kind: verb, name: name.value }) : name;
  }
  if (text === 'rematch' || text === 'leave') return ok({ kind: text });
  const move = parseDuelMove(text);
  if (!move.ok) return move;
  return move.value.kind === 'note'
    ? fail('unknown-move', phrase('match.notes-stay'))
    : ok(move.value);
}

function apply(state: MatchState, move: MatchMove, by: Seat): Result<MatchState> {
  const { names, duel, asked } = state;
  if (state.left !== undefined)
    return fail('game-over', phrase('match.has-left', { name: namePlayer(state, state.left) }));
  if (move.kind === 'join') return join(state, move.name, by);
  if (by >= names.length) return fail('not-your-move', phrase('match.not-playing'));
  switch (move.kind) {
    case 'leave': {
      const resigned = duelGame.apply(duel, { kind: 'give-up' }, by);
      return ok({ ...state, duel: resigned.ok ? resigned.value : duel, left: by });
    }
    case 'rematch':
      if (!duelGame.isOver(duel)) return fail('game-open', phrase('match.finish-first'));
      if (asked === by) return fail('asked', phrase('match.already-asked'));
      if (asked === undefined) return ok({ ...state, asked: by });
      return ok({
        names,
        duel: duelGame.start(rematchConfig(duel.config), ''),
        earlierWins: winsOf(state),
      });
    default: {
      if (names.length < 2 && move.kind !== 'secret')
        return fail('no-opponent', phrase('match.nobody-joined'));
      const next = duelGame.apply(duel, move, by);
      if (next.ok && next.value.sides[by]!.clues.length > MOST_GUESSES)
        return fail('full', phrase('match.too-many-guesses', { most: MOST_GUESSES }));
      return next.ok ? ok({ ...state, duel: next.value }) : next;
    }
  }
}

function join(state: MatchState, name: string, by: Seat): Result<MatchState> {
  if (state.names.length === 2) return fail('full', phrase('match.full'));
  if (by !== 1) return fail('not-your-move', phrase('match.already-seated'));
  // Last, so that nobody is asked for a name at a full room.
  if (name === '') return fail('no-name', phrase('match.no-name'));
  return ok({ ...state, names: [...state.names, name] });
}

/** By seat, the duels won so far. */
function winsOf({ earlierWins, duel }: MatchState): number[] {
  const { to, seat: winner } = turnOf(duel);
  return SEATS.map((seat) => earlierWins[seat]! + Number(to === 'over' && seat === winner));
}

function viewMatch(state: MatchState, viewer: Seat | 'audience'): MatchView {
  const { names, duel, earlierWins, asked, left } = state;
  const { rules, opponent, paper, sides: shared, turn: due, gaveUp } = viewDuel(duel, 'audience');
  const player = viewer === 'audience' ? undefined : viewer;
  const own = player === undefined ? undefined : duel.sides[player];
  const turn: Turn =
    due.to === 'secret' && own && !own.secret ? { to: 'secret', seat: player! } : due;
  const sides = shared.map((side, seat) => ({
    ...side,
    name: inEnglish(namePlayer(state, seat)),
    ...(seat === player && own?.secret && { secret: own.secret }),
  }));
  const facts = {
    rules,
    opponent,
    paper,
    sides,
    turn,
    duel: earlierWins[0]! + earlierWins[1]! + 1,
    hasOpponent: names.length === 2,
    names,
    wins: winsOf(state),
    closed: left !== undefined,
    ...(gaveUp !== undefined && { gaveUp }),
    ...(asked !== undefined && { asked }),
    ...(left !== undefined && { left }),
  };
  const remark = remarkOnMatch(facts, player);
  return {
    ...facts,
    message: inEnglish(describeMatch(facts, player)),
    ...(remark && { remark: inEnglish(remark) }),
  };
}
