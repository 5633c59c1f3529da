import { MAX_TURNS, NODE_BYTES } from './limits.ts';
import { createMemory, FIRST_ADDRESS, instantiate } from './memory.ts';
import type { Kernel } from './scan.ts';

/** Judges a guess by the sizes of the groups that it makes. The lowest score wins. */
export interface Measure {
  /**
   * A group's weight. It must be 0 for sizes 0 and 1, and then rise. It must be convex, so that an
   * even split scores best, and whole, so that ties are exact.
   */
  readonly weigh: (size: number) => number;
  /** Whether the score is the largest weight, and not their sum. */
  readonly isWorstCase?: true;
}

/** How a heuristic is set up. Sets of symbols are bits. */
export interface HeuristicSettings {
  readonly length: number;
  readonly repeats: boolean;
  /** The symbols that a guess may hold, and how many codes they make. */
  readonly alphabet: number;
  readonly codes: number;
  /** Whether every guess must be a candidate. */
  readonly hard: boolean;
  /** Without one, the guess is the lowest candidate. */
  readonly measure: Measure | undefined;
  /** Called about once a millisecond. It may throw to stop the work, which can then start anew. */
  readonly tick: () => void;
}

/** Ascending codes. A code is its symbols read as a hexadecimal number. */
export type Codes = BigUint64Array;

interface Address {
  readonly value: number;
}

interface Exports extends Record<'set' | 'line' | 'found' | 'ends' | 'nodes', Address> {
  readonly configure: (...settings: (number | boolean)[]) => void;
  readonly listSecrets: (symbols: number) => number;
  readonly choose: (size: number, turn: number) => number;
  readonly split: (size: number, guess: number) => void;
  readonly plan: (size: number, turn: number) => number;
}

/** Chooses guesses by a measure. Ties go to a candidate, and then to the lowest code. */
export class Heuristic {
  readonly #memory = createMemory(FIRST_ADDRESS, { mayGrow: true });
  readonly #exports: Exports;

  constructor(kernel: Kernel, settings: HeuristicSettings) {
    const { length, repeats, alphabet, codes, hard, measure, tick } = settings;
    const imports = {
      env: { memory: this.#memory },
      imports: { weigh: () => 0, ...measure, tick },
    };
    this.#exports = instantiate(kernel.heuristic, imports) as Exports;
    const isWorstCase = measure?.isWorstCase ?? false;
    this.#exports.configure(length, alphabet, repeats, codes, hard, !!measure, isWorstCase);
  }

  /** Every code of some symbols. */
  listSecrets(symbols: number): Codes {
    return this.#set(this.#exports.listSecrets(symbols)).slice();
  }

  /** The guess for the candidates that the guesses of `line` have left. */
  choose(candidates: Codes, line: readonly number[]): number {
    this.#load(candidates, line);
    return this.#exports.choose(candidates.length, line.length);
  }

  /** The candidates that give each reply to a guess. A reply is 16 for a bull and 1 for a cow. */
  split(candidates: Codes, guess: number): Map<number, Codes> {
    this.#load(candidates, []);
    this.#exports.split(candidates.length, guess);
    const sorted = this.#set(candidates.length).slice();
    const groups = new Map<number, Codes>();
    let start = 0;
    new Int32Array(this.#memory.buffer, this.#exports.ends.value, 256).forEach((end, reply) => {
      if (end > start) groups.set(reply, sorted.subarray(start, (start = end)));
    });
    return groups;
  }

  /** The packed tree that finds every candidate, and how many it finds with each further guess. */
  plan(candidates: Codes, line: readonly number[]): { tree: Uint8Array; distribution: number[] } {
    this.#load(candidates, line);
    const count = this.#exports.plan(candidates.length, line.length);
    const { buffer } = this.#memory;
    const found = new Int32Array(buffer, this.#exports.found.value, MAX_TURNS);
    return {
      tree: new Uint8Array(buffer, this.#exports.nodes.value, count * NODE_BYTES).slice(),
      distribution: [...found.subarray(line.length, found.findLastIndex(Boolean) + 1)],
    };
  }

  #load(candidates: Codes, line: readonly number[]): void {
    this.#set(candidates.length).set(candidates);
    new BigUint64Array(this.#memory.buffer, this.#exports.line.value).set(line.map(BigInt));
  }

  /** The memory may grow, so no view of it is kept. */
  #set(size: number): Codes {
    return new BigUint64Array(this.#memory.buffer, this.#exports.set.value, size);
  }
}
