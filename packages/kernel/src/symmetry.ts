import { bytes } from '../dist/symmetry.js';
import { createMemory, FIRST_ADDRESS, instantiate } from './memory.ts';

/**
 * The ways in which a position looks the same to different guesses. Guesses that are twins under
 * it cost the same, so only one of them needs a search. Digits that nobody has played are
 * interchangeable, and so are the digits that no candidate holds.
 *
 * It holds a line of positions, and answers for the last. Sets of digits are bits.
 */
export interface Symmetry {
  /** Begins a line before the first guess, with the digits that secrets hold and the others. */
  readonly start: (present: number, absent: number) => void;
  /** Goes on with a guess whose reply leaves candidates with the digits `present`. */
  readonly push: (guess: number, present: number) => void;
  /** Takes back the last guess. */
  readonly pop: () => void;
  /** Takes back all but the first guesses. */
  readonly returnTo: (guesses: number) => void;
  /** Forgets the guesses and families met. Each position keeps its own. */
  readonly forgetTwins: () => void;
  /** Meets a guess: 0 if a twin of it has been met, and otherwise 1. */
  readonly isNewGuess: (guess: number) => number;
  /** The same for a guess's family. */
  readonly isNewFamily: (guess: number) => number;
  /** The work done so far, in about the units of `Searcher.workDone`. */
  readonly workDone: () => number;
}

interface Exports extends Symmetry {
  readonly configure: (
    length: number,
    codes: number,
    digitsAt: number,
    orders: number,
    ordersAt: number,
  ) => void;
}

/** Takes each code's digits in turn, and the orders of places to try, the unchanged one first. */
export function openSymmetry(digits: Uint8Array, orders: readonly number[][]): Symmetry {
  const { length } = orders[0]!;
  const ordersAt = FIRST_ADDRESS + digits.length;
  const memory = createMemory(ordersAt + orders.length * length, { mayGrow: true });
  new Uint8Array(memory.buffer).set(digits, FIRST_ADDRESS);
  new Uint8Array(memory.buffer).set(orders.flat(), ordersAt);
  const { configure, ...symmetry } = instantiate(bytes, { env: { memory } }) as Exports;
  configure(length, digits.length / length, FIRST_ADDRESS, orders.length, ordersAt);
  return symmetry;
}
