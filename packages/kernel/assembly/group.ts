/** How much work has gone into a group's bound. */
export enum Stage {
  counted,
  scanned,
  exact,
}

/** A set of candidates during a search, and what is known of its least total. Groups are reused. */
export class Group {
  /** Its stretch of the scan's `set`. */
  from: i32 = 0;
  size: i32 = 0;
  /** A hash of its codes. */
  key: u64 = 0;
  guessesLeft: i32 = 0;
  stage: Stage = Stage.counted;
  /** The least total is at least this, and exactly this at the last stage. */
  bound: i32 = 0;
  /** No guess splits it into more groups than this. */
  mostGroups: i32 = 0;
  /** A best guess, at the last stage. */
  guess: i32 = 0;
}
