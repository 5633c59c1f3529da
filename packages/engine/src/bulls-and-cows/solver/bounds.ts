import { MAX_LEVELS, UNREACHABLE } from '@parlour/kernel/scan';
import type { ReplyTable } from './table.ts';

/** The total of a position that no strategy finishes within the cap on guesses. */
export const IMPOSSIBLE = 2 ** 24;

/** Stands for "no cap on guesses". */
export const UNCAPPED = MAX_LEVELS;

/** The guesses left after one more is made. */
export function oneGuessFewer(guessesLeft: number): number {
  return guessesLeft === UNCAPPED ? UNCAPPED : guessesLeft - 1;
}

/**
 * Lower bounds by counting. If no guess splits a set into more than `mostGroups` groups, then one
 * of its secrets can be found with one guess, `mostGroups` within two, about its square within
 * three, and so on. The same holds for every subset.
 */
export class CountingBounds {
  readonly #table: ReplyTable;
  /** For each `mostGroups`, the most secrets that can be found within 1, 2, 3, … guesses. */
  readonly #capacities: readonly Int32Array[];

  constructor(table: ReplyTable) {
    this.#table = table;
    const replies = table.replies.length;
    this.#capacities = Array.from({ length: replies + 1 }, (_, mostGroups) => {
      const capacities = new Int32Array(MAX_LEVELS).fill(1);
      // If a guess draws every reply, one of them is the win, and that group holds one secret.
      const wins = mostGroups === replies ? 1 : 0;
      for (let level = 1; level < MAX_LEVELS; level++) {
        const capacity = wins + (mostGroups - wins) * capacities[level - 1]!;
        capacities[level] = Math.min(capacity, UNREACHABLE);
      }
      return capacities;
    });
  }

  /** The fewest guesses in which all secrets of a set can be found. */
  ofSet(size: number, mostGroups: number, guessesLeft: number): number {
    const capacities = this.#capacities[mostGroups]!;
    let total = size;
    let level = 0;
    for (; level < MAX_LEVELS && capacities[level]! < size; level++) {
      total += size - capacities[level]!;
    }
    return level < guessesLeft || guessesLeft === UNCAPPED ? total : IMPOSSIBLE;
  }

  /** Bounds each column of the last tally, for {@link ofColumn}, and returns the least. */
  ofTally(size: number, mostGroups: number, guessesLeft: number): number {
    const { scan, length } = this.#table;
    const capacities = this.#capacities[mostGroups]!;
    // A level that is left out only weakens the bound, and the kernel multiplies in 16 bits.
    const worthChecking = Math.min(size, UNREACHABLE / (length + 1));
    let levels = 0;
    for (; levels < guessesLeft - 1 && capacities[levels]! < worthChecking; levels++) {
      scan.arrays.capacities[levels] = capacities[levels]!;
    }
    return widen(scan.bound(levels, guessesLeft < UNCAPPED && levels === guessesLeft - 1));
  }

  /** The fewest guesses that the tallied set can take after this column's guess or family. */
  ofColumn(column: number): number {
    return widen(this.#table.scan.arrays.bounds[column]!);
  }
}

function widen(bound: number): number {
  return bound === UNREACHABLE ? IMPOSSIBLE : bound;
}
