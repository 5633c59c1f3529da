import type { Seed } from '@parlour/rng/seed';

/** The values of the flags that many commands share. */
export interface CommonFlags {
  readonly seed?: Seed;
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly force?: boolean;
}

/** Spread into `.option()`, like those below. */
export const SEED = ['--seed <text>', 'make everything random repeatable'] as const;

/** Asks for line mode in a terminal. */
export const PLAIN = ['--plain', 'use plain lines of text, as a screen reader needs'] as const;

/** Goes with every flag that writes a file. */
export const FORCE = ['--force', 'replace a file that is there already, without asking'] as const;

/** Asks for the result as JSON. */
export const JSON_OUTPUT = ['--json', 'print one JSON document'] as const;
