import type { Stretch } from './table.ts';

/** How much work has gone into a group's bound. */
export const Stage = { counted: 0, scanned: 1, exact: 2 } as const;

/** A set of candidates during a search, and what is known of its least total. Groups are reused. */
export class Group implements Stretch {
  from = 0;
  size = 0;
  keyLow = 0;
  keyHigh = 0;
  guessesLeft = 0;
  stage: number = Stage.counted;
  /** The least total is at least this, and exactly this at the last stage. */
  bound = 0;
  /** No guess splits it into more groups than this. */
  mostGroups = 0;
  /** A best guess, at the last stage. */
  guess = 0;
}
