import type { Dialect } from 'kysely';

/** What differs between the two databases. The queries do not. */
export interface Connection {
  readonly name: 'sqlite' | 'postgresql';
  readonly dialect: Dialect;
  /** Tells other processes that a room has a new move or hand-over. It may be lost; they also look by themselves. */
  announce(code: string): void;
  /** Hears of other processes' moves, with no code when any room may have changed. */
  listen(onChange: (code?: string) => void): void;
  stop(): void;
}
