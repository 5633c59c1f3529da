import type { Dialect, RawBuilder } from 'kysely';

/** What differs between the two databases. The queries do not. */
export interface Connection {
  readonly name: 'sqlite' | 'postgresql';
  readonly dialect: Dialect;
  /** A JSON list as a table, with each element in the column `value`. */
  elementsOf(list: string): RawBuilder<unknown>;
  /** Whether a write failed because a row with its key exists. */
  isKeyTaken(error: unknown): boolean;
  /** Tells other processes that rooms have a new move or hand-over. It may be lost; they also look by themselves. */
  announce(codes: readonly string[]): void;
  /** Hears of other processes' moves, with no code when any room may have changed. */
  listen(onChange: (code?: string) => void): void;
  stop(): void;
}
