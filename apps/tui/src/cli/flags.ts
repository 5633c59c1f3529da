import type { Seed } from '@parlour/rng/seed';

/** The values of the flags that many commands share. */
export interface CommonFlags {
  readonly seed?: Seed;
  readonly plain?: boolean;
  readonly json?: boolean;
}

/** Spread into `.option()`, like the two below. */
export const SEED = ['--seed <text>', 'make everything random repeatable'] as const;

/** Asks for line mode in a terminal. */
export const PLAIN = ['--plain', 'use plain lines of text, as a screen reader needs'] as const;

/** Asks for the result as JSON. */
export const JSON_OUTPUT = ['--json', 'print one JSON document'] as const;
