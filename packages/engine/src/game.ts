import type { Seed } from '@parlour/rng/seed';
import type { Result } from './result.ts';

/** A place at the table, counted from 0. The only player of a solo game has seat 0. */
export type Seat = number;

/** What every game provides. All six functions are pure. */
export interface Game<Config, State, Move, View> {
  /** Names the game in records. */
  readonly id: string;
  /** The version of the game's stored format: its config, its moves and its use of the seed. */
  readonly version: number;
  /** Whether a game with no move is worth nothing, so that a new deal removes its save. */
  readonly dropsUnbegun?: boolean;
  /**
   * Fetches any data that the other functions need for this source, such as a word list. The source
   * is not yet parsed: settings, or a record or its text. Whatever opens a game awaits this first.
   */
  load?(source: unknown): Promise<void>;
  /**
   * Checks settings as a user gives them, or as a record of `version` stored them. Its own output,
   * through JSON, parses to the same.
   */
  parseConfig(input: unknown, version?: number): Result<Config>;
  /** The state before the first move. */
  start(config: Config, seed: Seed): State;
  /** Reads a move's text. A move made under an older `version` keeps its meaning. Never throws. */
  parseMove(text: string, version?: number): Result<Move>;
  /** The state after a move, or why the move is not allowed. Checks, and never searches. */
  apply(state: State, move: Move, by: Seat): Result<State>;
  /** All that this viewer may know, and all that a screen gets. */
  view(state: State, viewer: Seat | 'audience'): View;
  /** Whether the game has its result. No move follows, except to correct a score given by hand. */
  isOver(state: State): boolean;
}

/** A game as front ends hold it: they see its config and view, never its state. */
export type OpaqueGame<Config, View> = Game<Config, unknown, unknown, View>;

/** Reads a move's text, as `version` of the game meant it, and applies it. */
export function playMove<State, Move>(
  game: Game<unknown, State, Move, unknown>,
  state: State,
  text: string,
  by: Seat = 0,
  version: number = game.version,
): Result<State> {
  const move = game.parseMove(text, version);
  return move.ok ? game.apply(state, move.value, by) : move;
}
