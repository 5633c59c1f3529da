// The numbers on which TypeScript and AssemblyScript must agree. Both compile this file.

/** The bound of a column that cannot finish within the cap. Other bounds stop just short of it. */
export const UNREACHABLE = 0xffff;

/** The most entries of a scan's `capacities`. */
export const MAX_LEVELS = 32;

/** The total of a position that no strategy finishes within the cap on guesses. */
export const IMPOSSIBLE = 0x1000000;

/**
 * Stands for "no cap on guesses".
 * @alias
 */
export const UNCAPPED = MAX_LEVELS;

/** What a search gives when no guess is left. */
export const NO_GUESS = -1;
