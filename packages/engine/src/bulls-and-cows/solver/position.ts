import type { Clue } from '../score.ts';
import { Group } from './group.ts';
import { Symmetry } from './symmetry.ts';
import type { ReplyTable } from './table.ts';

/** The secrets that are still possible. */
export class Position {
  /** Ascending. */
  readonly candidates: Uint16Array;
  readonly #table: ReplyTable;
  /** Most positions of a tree are too small to need their symmetry, so it waits to be asked for. */
  #symmetry: Symmetry | ((present: number) => Symmetry);

  private constructor(
    table: ReplyTable,
    candidates: Uint16Array,
    symmetry: (present: number) => Symmetry,
  ) {
    this.#table = table;
    this.candidates = candidates;
    this.#symmetry = symmetry;
  }

  /** The position before the first guess. `secretDigits` may leave out digits of the table. */
  static start(table: ReplyTable, secretDigits: readonly string[]): Position {
    const allowed = secretDigits.reduce((mask, digit) => mask | (1 << Number(digit)), 0);
    const candidates = Uint16Array.from(table.codes.keys()).filter(
      (code) => (table.digitMasks[code]! & ~allowed) === 0,
    );
    return new Position(table, candidates, (present) => Symmetry.ofStart(table, present));
  }

  get size(): number {
    return this.candidates.length;
  }

  get symmetry(): Symmetry {
    if (typeof this.#symmetry === 'function') {
      const { digitMasks } = this.#table;
      this.#symmetry = this.#symmetry(
        this.candidates.reduce((present, code) => present | digitMasks[code]!, 0),
      );
    }
    return this.#symmetry;
  }

  /** The position after each reply that a guess can draw, keyed by its index in the table. */
  split(guess: number): Map<number, Position> {
    const table = this.#table;
    const { set } = table.scan.arrays;
    const groups = scratchGroups(table.replies.length);
    set.set(this.candidates);
    table.split(0, this.size, guess, groups);
    const symmetry = (present: number): Symmetry => this.symmetry.after(guess, present);
    const positions = new Map<number, Position>();
    groups.forEach(({ from, size }, reply) => {
      if (size > 0)
        positions.set(reply, new Position(table, set.slice(from, from + size), symmetry));
    });
    return positions;
  }

  /** The position after some clues, unless they leave no candidate. */
  after(clues: readonly Clue[]): Position | undefined {
    const table = this.#table;
    return clues.reduce<Position | undefined>(
      (position, clue) => position?.split(table.indexOf(clue.guess)).get(table.indexOfReply(clue)),
      this,
    );
  }
}

const scratch: Group[][] = [];

function scratchGroups(count: number): readonly Group[] {
  return (scratch[count] ??= Array.from({ length: count }, () => new Group()));
}
