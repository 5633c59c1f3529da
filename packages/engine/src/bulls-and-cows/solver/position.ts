import type { Clue } from '../score.ts';
import { bitsOf, type ReplyTable } from './table.ts';

/** What the positions of one game share. */
interface Game {
  readonly table: ReplyTable;
  /** The digits that a guess may hold but no secret does, as bits. */
  readonly absent: number;
  /** The positions that the table's symmetry holds, from the start on. */
  readonly line: Position[];
}

/** The secrets that are still possible. */
export class Position {
  /** Ascending. */
  readonly candidates: Uint16Array;
  readonly #game: Game;
  readonly #before: Position | undefined;
  readonly #lastGuess: number;
  readonly #guessesMade: number;

  private constructor(game: Game, candidates: Uint16Array, before?: Position, lastGuess = 0) {
    this.#game = game;
    this.candidates = candidates;
    this.#before = before;
    this.#lastGuess = lastGuess;
    this.#guessesMade = before ? before.#guessesMade + 1 : 0;
  }

  /** A table's one position before the first guess. `secretDigits` may leave out some digits. */
  static start(table: ReplyTable, secretDigits: readonly string[]): Position {
    const absent = bitsOf(table.alphabet) & ~bitsOf(secretDigits);
    const codes = table.codeInColumn.toSorted();
    const secrets = absent ? codes.filter((code) => !(table.digitMasks[code]! & absent)) : codes;
    return new Position({ table, absent, line: [] }, secrets);
  }

  get size(): number {
    return this.candidates.length;
  }

  /** Makes this the position that the table's scan and symmetry answer for. */
  load(): void {
    this.#game.table.scan.arrays.set.set(this.candidates);
    this.#loadSymmetry();
  }

  /** Only the guesses after those shared with the position loaded last are worked out again. */
  #loadSymmetry(): void {
    const { table, absent, line } = this.#game;
    if (line[this.#guessesMade] === this) {
      table.symmetry.returnTo(this.#guessesMade);
    } else if (this.#before) {
      this.#before.#loadSymmetry();
      table.symmetry.push(this.#lastGuess, table.digitsOf(this.candidates));
    } else {
      table.symmetry.start(bitsOf(table.alphabet) & ~absent, absent);
    }
    line.length = this.#guessesMade;
    line.push(this);
  }

  /** The position after each reply that a guess can draw, keyed by its index in the table. */
  split(guess: number): Map<number, Position> {
    const { table } = this.#game;
    const positions = new Map<number, Position>();
    table.split(this.candidates, guess).forEach((candidates, reply) => {
      if (candidates) positions.set(reply, new Position(this.#game, candidates, this, guess));
    });
    return positions;
  }

  /** The position after some clues, unless they leave no candidate. */
  after(clues: readonly Clue[]): Position | undefined {
    const { table } = this.#game;
    return clues.reduce<Position | undefined>(
      (position, clue) => position?.split(table.indexOf(clue.guess)).get(table.indexOfReply(clue)),
      this,
    );
  }
}
