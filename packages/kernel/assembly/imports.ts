// What the search is given: a scan (SIMD or scalar), a symmetry and a tick. See ../src.

/** See `Scan.copyColumn`. */
export declare function copyColumn(from: i32, to: i32): void;
/** See `Scan.split`. */
export declare function split(from: i32, size: i32, column: i32, outcomes: i32): void;
/** See `Scan.tally`. */
export declare function tally(
  from: i32,
  size: i32,
  firstColumn: i32,
  columns: i32,
  firstOutcome: i32,
  outcomes: i32,
): void;
/** See `Scan.mostGroups`. */
export declare function mostGroups(): i32;
/** See `Scan.bound`. */
export declare function bound(levels: i32, capped: bool): i32;

/** See `Symmetry.push`. */
export declare function push(guess: i32, present: i32): void;
/** See `Symmetry.pop`. */
export declare function pop(): void;
/** See `Symmetry.forgetTwins`. */
export declare function forgetTwins(): void;
/** See `Symmetry.isNewGuess`. */
export declare function isNewGuess(guess: i32): bool;
/** See `Symmetry.isNewFamily`. */
export declare function isNewFamily(guess: i32): bool;

/** From the caller, who may throw to stop the search. */
export declare function tick(): void;
