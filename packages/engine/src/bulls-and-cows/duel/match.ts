import type { Seed } from '@parlour/rng/seed';
import type { Game, Seat } from '../../game.ts';
import { isBlank, parseName, splitMove } from '../../input.ts';
import { parseOptions } from '../../options.ts';
import { fail, ok, type Result } from '../../result.ts';
import { counted } from '../../words.ts';
import { remarkOnRepeat } from '../clues.ts';
import type { NoteMove } from '../notes.ts';
import type { Rules } from '../rules.ts';
import { MATCH_OPTIONS, rematchConfig } from './config.ts';
import { duelGame, parseDuelMove, type DuelMove } from './game.ts';
import { otherSeat, SEATS, turnOf, type DuelState, type Turn } from './state.ts';
import { viewDuel, type DuelView } from './view.ts';

export interface MatchConfig extends Rules {
  /** The name of whoever opened it, in seat 0. */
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
  /** By seat, the duels won so far. */
  readonly wins: readonly number[];
  /** Who has asked for a rematch. */
  readonly asked?: Seat;
  /** Whether someone has left, which ends the match. */
  readonly closed: boolean;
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
    const name = parseName(version === 1 && isBlank(rest) ? 'Player 2' : rest);
    return name.ok ? ok({ kind: verb, name: name.value }) : name;
  }
  if (text === 'rematch' || text === 'leave') return ok({ kind: text });
  const move = parseDuelMove(text);
  if (!move.ok) return move;
  return move.value.kind === 'note'
    ? fail('unknown-move', 'Notes stay on your own device.')
    : ok(move.value);
}

function apply(state: MatchState, move: MatchMove, by: Seat): Result<MatchState> {
  const { names, duel, asked } = state;
  if (state.left !== undefined)
    return fail('game-over', `${names[state.left]} has left this match.`);
  if (move.kind === 'join') return join(state, move.name, by);
  if (by >= names.length) return fail('not-your-move', 'You are not playing in this match.');
  switch (move.kind) {
    case 'leave': {
      const resigned = duelGame.apply(duel, { kind: 'give-up' }, by);
      return ok({ ...state, duel: resigned.ok ? resigned.value : duel, left: by });
    }
    case 'rematch':
      if (!duelGame.isOver(duel)) return fail('game-open', 'Finish this duel first.');
      if (asked === by) return fail('asked', 'You have already asked for a rematch.');
      if (asked === undefined) return ok({ ...state, asked: by });
      return ok({
        names,
        duel: duelGame.start(rematchConfig(duel.config), ''),
        earlierWins: winsOf(state),
      });
    default: {
      if (names.length < 2 && move.kind !== 'secret')
        return fail('no-opponent', 'Nobody has joined yet.');
      const next = duelGame.apply(duel, move, by);
      if (next.ok && next.value.sides[by]!.clues.length > MOST_GUESSES)
        return fail('full', `A duel has up to ${MOST_GUESSES} guesses each; give up to end it.`);
      return next.ok ? ok({ ...state, duel: next.value }) : next;
    }
  }
}

function join(state: MatchState, name: string, by: Seat): Result<MatchState> {
  if (state.names.length === 2) return fail('full', 'This duel has its two players.');
  if (by !== 1) return fail('not-your-move', 'You have a seat already.');
  // Last, so that nobody is asked for a name at a full room.
  if (name === '') return fail('no-name', 'Give a name to play under.');
  return ok({ ...state, names: [...state.names, name] });
}

/** By seat, the duels won so far. */
function winsOf({ earlierWins, duel }: MatchState): number[] {
  const { to, seat: winner } = turnOf(duel);
  return SEATS.map((seat) => earlierWins[seat]! + Number(to === 'over' && seat === winner));
}

function viewMatch(state: MatchState, viewer: Seat | 'audience'): MatchView {
  const { names, duel, earlierWins, asked, left } = state;
  const { rules, opponent, paper, sides: shared, turn: due } = viewDuel(duel, 'audience');
  const own = viewer === 'audience' ? undefined : duel.sides[viewer];
  const turn: Turn =
    due.to === 'secret' && own && !own.secret ? { to: 'secret', seat: viewer as Seat } : due;
  const sides = shared.map((side, seat) => ({
    ...side,
    name: names[seat] ?? 'Opponent',
    ...(seat === viewer && own?.secret && { secret: own.secret }),
  }));
  const remark = own && turn.to === 'guess' ? remarkOnRepeat(own.clues) : undefined;
  return {
    rules,
    opponent,
    paper,
    sides,
    turn,
    message: describe(state, turn, viewer),
    duel: earlierWins[0]! + earlierWins[1]! + 1,
    hasOpponent: names.length === 2,
    wins: winsOf(state),
    closed: left !== undefined,
    ...(remark && { remark }),
    ...(asked !== undefined && { asked }),
  };
}

function describe(
  { names, duel, asked, left }: MatchState,
  { to, seat }: Turn,
  viewer: Seat | 'audience',
): string {
  const nameOf = (who: Seat): string => (who === viewer ? 'You' : names[who]!);
  if (left !== undefined) return `${nameOf(left)} left the match.`;
  if (to !== 'over') {
    if (seat === viewer) return to === 'secret' ? 'Choose your secret.' : 'Make a guess.';
    if (names.length < 2) return 'Waiting for someone to join.';
    return `Waiting for ${names[seat]} to ${to === 'secret' ? 'choose a secret' : 'guess'}.`;
  }
  const guesses = counted(duel.sides[seat]!.clues.length, 'guess', 'guesses');
  const ending =
    duel.gaveUp === undefined
      ? `${nameOf(seat)} won in ${guesses}.`
      : `${nameOf(otherSeat(seat))} gave up.`;
  return asked === undefined ? ending : `${ending} ${nameOf(asked)} asked for a rematch.`;
}
