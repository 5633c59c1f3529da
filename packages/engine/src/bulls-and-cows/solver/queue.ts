import FlatQueue from 'flatqueue';
import type { CountingBounds } from './bounds.ts';
import type { Group } from './group.ts';
import type { Symmetry } from './symmetry.ts';
import type { ReplyTable } from './table.ts';

/** What {@link GuessQueue.next} gives when no guess is left. */
export const NO_GUESS = -1;

/**
 * The guesses worth trying on a group, lowest bound first, without twins. A family waits in the
 * queue as a whole, under a bound that holds for all of its guesses, and most are never opened.
 */
export class GuessQueue {
  readonly #table: ReplyTable;
  readonly #bounds: CountingBounds;
  /** A guess is queued as its code, and a family as the complement of its index. */
  readonly #waiting = new FlatQueue<number>();
  readonly #seenFamilies = new Set<number>();
  readonly #seenGuesses = new Set<number>();
  #group!: Group;
  #symmetry!: Symmetry;

  constructor(table: ReplyTable, bounds: CountingBounds) {
    this.#table = table;
    this.#bounds = bounds;
  }

  /** Starts over with the guesses whose bound is under `limit`: in hard mode, only candidates. */
  open(group: Group, symmetry: Symmetry, limit: number, hard: boolean): void {
    const table = this.#table;
    const { from, size, mostGroups, guessesLeft } = group;
    const { set } = table.scan.arrays;
    this.#group = group;
    this.#symmetry = symmetry;
    this.#waiting.clear();
    // Clearing a Set allocates, even when it is empty.
    if (this.#seenFamilies.size > 0) this.#seenFamilies.clear();
    if (this.#seenGuesses.size > 0) this.#seenGuesses.clear();
    if (hard) table.tallyGuesses(from, size, set, from, size);
    else table.tallyFamilies(from, size);
    this.#bounds.ofTally(size, mostGroups, guessesLeft);
    for (let column = 0; column < (hard ? size : table.families.length); column++) {
      const bound = this.#bounds.ofColumn(column);
      if (bound < limit) this.#add(hard ? set[from + column]! : ~column, bound);
    }
  }

  /** The next guess whose bound is under `limit`. */
  next(limit: number): number {
    const symmetry = this.#symmetry;
    while (this.#waiting.length > 0 && this.#waiting.peekValue()! < limit) {
      const entry = this.#waiting.pop()!;
      if (entry < 0) this.#openFamily(~entry, limit);
      else if (symmetry.isTrivial || isNew(this.#seenGuesses, symmetry.lowestTwin(entry))) {
        return entry;
      }
    }
    return NO_GUESS;
  }

  #openFamily(index: number, limit: number): void {
    const table = this.#table;
    const family = table.families[index]!;
    const symmetry = this.#symmetry;
    if (!symmetry.isTrivial && !isNew(this.#seenFamilies, symmetry.familyKey(family.code))) return;
    const { from, size, mostGroups, guessesLeft } = this.#group;
    table.tallyFamily(from, size, family);
    if (this.#bounds.ofTally(size, mostGroups, guessesLeft) >= limit) return;
    for (let column = 0; column < family.size; column++) {
      const bound = this.#bounds.ofColumn(column);
      if (bound < limit) this.#add(table.codeInColumn[family.firstColumn + column]!, bound);
    }
  }

  /** At equal bounds guesses go before families, and low codes first, so the order is fixed. */
  #add(entry: number, bound: number): void {
    const rank = entry < 0 ? 2 ** 16 + ~entry : entry;
    this.#waiting.push(entry, bound + rank / 2 ** 17);
  }
}

function isNew(seen: Set<number>, key: number): boolean {
  return seen.size < seen.add(key).size;
}
