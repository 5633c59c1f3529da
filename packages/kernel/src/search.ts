import { bytes } from '../dist/search.js';
import { instantiate } from './memory.ts';
import type { Scan } from './scan.ts';
import type { Symmetry } from './symmetry.ts';

/**
 * How a scan's table is arranged. Its columns are the guesses, family by family; then one for each
 * family; then room to copy every guess. Its outcomes are the replies, and then the digits shared.
 */
export interface Index {
  readonly length: number;
  readonly replies: number;
  /** The digits of each code, as bits. */
  readonly digitMasks: Uint16Array;
  readonly columnOfCode: Uint16Array;
  readonly codeInColumn: Uint16Array;
  /** The first column of each family, and then the end of the last. */
  readonly familyStarts: Uint16Array;
}

/** Every total under `limit` is exact; any other only shows that the limit cannot be beaten. */
export interface Searcher {
  /** Takes a position: the first `size` codes of the scan's set, and the symmetry's last. */
  readonly start: (size: number, guessesLeft: number) => void;
  /** The least total. */
  readonly solve: (limit: number) => number;
  /** A guess that reaches the exact total that `solve` gave. */
  readonly bestGuess: () => number;
  /** The least total if `guess` comes next. A guess that splits nothing counts as impossible. */
  readonly totalAfter: (guess: number, limit: number) => number;
  /** Lists one of each kind of guess that the cap allows, the most promising first. */
  readonly listGuesses: () => void;
  /** The next of that list, or `NO_GUESS`. */
  readonly nextGuess: () => number;
  /** A clock that runs alike on every machine: it counts each code that meets 16 columns. */
  readonly workDone: () => number;
}

/** How a search is set up. */
export interface SearchSettings {
  /** Whether every guess must be a candidate. */
  readonly hard: boolean;
  /** A power of two, from 64 up. */
  readonly cacheBytes: number;
  /** Called about once a millisecond. It may throw to stop the search, which can then start anew. */
  readonly tick: () => void;
}

interface Exports extends Searcher {
  readonly configure: (table: number, freeFrom: number, cacheBytes: number, hard: boolean) => void;
}

/** There is room for a line of play this long, which is over twice the highest cap. */
const DEEPEST = 64;

/** The `spareBytes` that a scan needs for a search. Only those that get used take up memory. */
export function bytesToSearch(codes: number, cacheBytes: number): number {
  // A depth queues eight bytes for each code and family, and has a group for each reply.
  return cacheBytes + DEEPEST * (16 * codes + 8192);
}

/**
 * The one search of a filled scan. It is WebAssembly because that is quick from its first call and
 * compiled once for all threads, while each thread would warm up JavaScript for itself.
 */
export function openSearch(
  scan: Scan,
  index: Index,
  symmetry: Symmetry,
  { hard, cacheBytes, tick }: SearchSettings,
): Searcher {
  const { memory, shape, arrays } = scan;
  let free = arrays.spare.byteOffset;
  const place = (array: Uint16Array | Uint32Array): number => {
    const address = free;
    new Uint8Array(memory.buffer).set(new Uint8Array(array.slice().buffer), address);
    free += 4 * array.length;
    return address;
  };
  const { length, replies, digitMasks, columnOfCode, codeInColumn, familyStarts } = index;
  const { set, outcomes, capacities, bounds, keys, groups } = arrays;
  const table = Uint32Array.of(
    ...[length, shape.codes, familyStarts.length - 1, replies],
    ...[set, outcomes, capacities, bounds, keys, groups].map((array) => array.byteOffset),
    ...[digitMasks, columnOfCode, codeInColumn, familyStarts].map(place),
  );
  const imports = { env: { memory }, imports: { ...scan, ...symmetry, tick } };
  const { configure, ...searcher } = instantiate(bytes, imports) as Exports;
  configure(place(table), free, cacheBytes, hard);
  return searcher;
}
