import { IMPOSSIBLE, NO_GUESS, UNCAPPED } from '@parlour/kernel/limits';
import type { Kernel } from '@parlour/kernel/scan';
import { bytesToSearch, openSearch, type Searcher } from '@parlour/kernel/search';
import { simdScan } from '@parlour/kernel/simd-scan';
import type { Rules } from '../rules.ts';
import type { Position } from './position.ts';
import { ReplyTable } from './table.ts';

export interface SearchOptions {
  readonly hard: boolean;
  /** SIMD unless given. */
  readonly kernel?: Kernel;
  /** Called about once a millisecond. It may throw to stop the search. */
  readonly tick?: () => void;
  /** The most memory that the cache takes: a power of two. */
  readonly cacheBytes?: number;
}

const CACHE_BYTES = 64 * 1024 * 1024;

/**
 * Finds least totals with the kernel's branch and bound. Every answer
 * under `limit` is exact; any other only shows that the limit cannot be beaten.
 */
export class Search {
  /** The table that its positions must come from. */
  readonly table: ReplyTable;
  readonly #searcher: Searcher;

  /** `alphabet` holds the digits that a guess may use. */
  constructor(rules: Rules, alphabet: readonly string[], options: SearchOptions) {
    const { hard, kernel, tick = () => {}, cacheBytes = CACHE_BYTES } = options;
    const table = new ReplyTable(rules, alphabet, (shape) =>
      (kernel?.openScan ?? simdScan)({
        ...shape,
        spareBytes: bytesToSearch(shape.codes, cacheBytes),
      }),
    );
    this.table = table;
    const settings = { hard, cacheBytes, tick };
    this.#searcher = openSearch(table.scan, table.index, table.symmetry, settings);
  }

  /** The work done so far, by a clock that runs alike on every machine. */
  get work(): number {
    return this.#searcher.workDone() + this.table.symmetry.workDone();
  }

  solve(
    position: Position,
    guessesLeft: number = UNCAPPED,
    limit: number = IMPOSSIBLE,
  ): { total: number; guess: number } {
    const searcher = this.#start(position, guessesLeft);
    return { total: searcher.solve(limit), guess: searcher.bestGuess() };
  }

  /** The least total if `guess` comes next. A guess that splits nothing counts as impossible. */
  totalAfter(position: Position, guess: number, guessesLeft: number, limit: number): number {
    return this.#start(position, guessesLeft).totalAfter(guess, limit);
  }

  /** One of each kind of guess that the cap allows, the most promising first. */
  distinctGuesses(position: Position, guessesLeft: number): number[] {
    const searcher = this.#start(position, guessesLeft);
    const distinct: number[] = [];
    searcher.listGuesses();
    for (let guess; (guess = searcher.nextGuess()) !== NO_GUESS;) distinct.push(guess);
    return distinct;
  }

  #start(position: Position, guessesLeft: number): Searcher {
    position.load();
    this.#searcher.start(position.size, guessesLeft);
    return this.#searcher;
  }
}
