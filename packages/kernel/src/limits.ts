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

/** The most symbols, so that one fits in four bits. */
export const MAX_SYMBOLS = 16;

/** The longest code. */
export const MAX_LENGTH = 10;

/** The longest game that a heuristic plays, with the clues that it starts from. */
export const MAX_TURNS = 160;

/** A node of a packed tree starts with five bytes of its guess, the lowest first. */
export const NODE_BYTES = 8;
/** The byte of the reply that leads to a node: 16 for a bull and 1 for a cow. */
export const NODE_REPLY = 5;
/** The byte of its number of branches. Their nodes follow it, each with all that is below it. */
export const NODE_BRANCHES = 6;
/** The byte that says whether its guess can win. */
export const NODE_CAN_WIN = 7;
