import type { Problem, Result } from '@parlour/engine';

/** A game at one moment, as one seat sees it. */
export interface GameSnapshot<View> {
  readonly view: View;
  readonly over: boolean;
  /** What the player should know about saving or the connection. */
  readonly notices: readonly Problem[];
}

/** What a screen plays through: a `Session` on this device, or a seat in a room. */
export interface GameClient<View> {
  /** The same object until something changes. */
  readonly snapshot: () => GameSnapshot<View>;
  /** Calls `listener` after each change, until the returned function is called. */
  readonly subscribe: (listener: () => void) => () => void;
  /** Makes a move, and resolves once the view shows it or the connection is lost. Moves run in the order they were made. */
  readonly play: (move: string) => Promise<Result<View>>;
  /** Takes in the moves that others have made by now. It fails if a server cannot be reached. */
  readonly refresh: () => Promise<Result<View>>;
}
