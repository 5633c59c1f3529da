/** The size of a scan's table. */
export interface Shape {
  readonly codes: number;
  /** The terms that make up each code's outcome: at least {@link LEAST_TERMS}. */
  readonly length: number;
  readonly rows: number;
  readonly columns: number;
  /** The most columns in one tally. */
  readonly widest: number;
  /** The entries of `outcomes` and `parts`. */
  readonly outcomes: number;
  /** The size of `spare`, if any. */
  readonly spareBytes?: number;
}

/**
 * The memory that a scan shares with its caller. A column stands for a guess, and a code's outcome
 * in that column is the sum of a few terms, so the table needs a row per term and not per code.
 */
export interface Arrays {
  /** `rows` rows of `columns` terms. Row 0 stays zero. */
  readonly terms: Uint8Array;
  /** Where each of a code's rows starts in `terms`: `length` entries a code. */
  readonly termsOfCode: Uint32Array;
  /** Codes. A set is any stretch of them. */
  readonly set: Uint16Array;
  /** The sums worth counting. A tally takes a stretch of them, whose last one holds the win. */
  readonly outcomes: Uint8Array;
  /** The most groups into which each outcome can still split. */
  readonly parts: Uint16Array;
  /** The most codes of a group that can be found within 1, 2, 3, … guesses. */
  readonly capacities: Uint16Array;
  /** The last tally: a row of `widest` counts for each outcome. */
  readonly counts: Uint16Array;
  /** The last bound of each column. */
  readonly bounds: Uint16Array;
  /** Two words for each code, which add up to a set's key. */
  readonly keys: Int32Array;
  /** The last split: for each sum, the words of {@link GroupWord}. */
  readonly groups: Int32Array;
  /** The end of the memory, which the scan leaves to a search. */
  readonly spare: Uint8Array;
}

/** Where the facts of a group lie among its four words. */
export const GroupWord = { keyLow: 0, keyHigh: 1, size: 2, from: 3 } as const;

/** Four terms are added without a loop. Shorter codes make up the number with row 0. */
export const LEAST_TERMS = 4;

/** The solver's inner loop. `mostGroups` and `bound` read the last tally. */
export interface Scan {
  readonly shape: Shape;
  /** The WebAssembly memory that holds the arrays. */
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly arrays: Arrays;
  /** Copies a column of `terms`, so that scattered guesses can be tallied side by side. */
  readonly copyColumn: (from: number, to: number) => void;
  /** Sorts a set in place into a group for each of the first outcomes, keeping each in order. */
  readonly split: (from: number, size: number, column: number, outcomes: number) => void;
  /** Counts, for each column of a stretch, how many codes of a set have each outcome. */
  readonly tally: (
    from: number,
    size: number,
    firstColumn: number,
    columns: number,
    firstOutcome: number,
    outcomes: number,
  ) => void;
  /** The most groups that any column can make. */
  readonly mostGroups: () => number;
  /**
   * Fills `bounds` with the fewest guesses that the set can take after each column, and returns
   * the least. Each code takes two guesses, less one if it wins, plus one for each of the first
   * `levels` capacities that has no room for it. If `capped`, the last one must leave none over.
   * A capacity times a part must fit 16 bits.
   */
  readonly bound: (levels: number, capped: boolean) => number;
}

/** The solver's inner loops, with SIMD or without. */
export interface Kernel {
  /** Makes an empty scan of at least this shape, for the exact search. */
  readonly openScan: (shape: Shape) => Scan;
  /** The bytes of the WebAssembly module behind a `Heuristic`. */
  readonly heuristic: string;
}
