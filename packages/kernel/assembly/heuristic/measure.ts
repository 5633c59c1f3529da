// A guess's score is the sum of the weights of the groups that it makes, or else the largest.
import { MAX_LENGTH } from '../../src/limits';
import { length, reserve } from './codes';
import { weigh } from './imports';

/** Whether only the largest group counts. */
export let isWorstCase = false;
/** The weight of a group of each size. */
export let weights!: StaticArray<i64>;
let weighed = 0;

/** The even splits of fewer candidates than this are looked up. */
const TABLED = 256;
let evenSplits!: StaticArray<i64>;

/** Makes room for the weights of sets up to a size. */
export function openMeasure(worstCase: bool, largest: i32): void {
  isWorstCase = worstCase;
  weights = reserve<i64>(largest + TABLED + 2);
  weighUpTo(TABLED);
  evenSplits = reserve<i64>((MAX_LENGTH + 1) * TABLED);
  for (let shared = 0; shared <= length; shared++) {
    for (let size = 0; size < TABLED; size++) {
      evenSplits[shared * TABLED + size] = splitEvenly(size, shared);
    }
  }
}

/** Must come before the scoring of a set of this size. */
export function weighUpTo(size: i32): void {
  for (; weighed <= size + 1; weighed++) weights[weighed] = <i64>weigh(weighed);
}

/** The score of two sets of groups together. */
export function combine(one: i64, other: i64): i64 {
  return isWorstCase ? max(one, other) : one + other;
}

/** The least score of candidates that all share this many pieces with a guess. */
export function evenSplit(size: i32, shared: i32): i64 {
  return size < TABLED ? evenSplits[shared * TABLED + size] : splitEvenly(size, shared);
}

function splitEvenly(size: i32, shared: i32): i64 {
  // Only their bulls can differ, and a code cannot have just one piece out of place.
  const groups = min(shared + 1, length);
  const small = size / groups;
  const large = size - small * groups;
  if (isWorstCase) return weights[small + i32(large > 0)];
  return large * weights[small + 1] + (groups - large) * weights[small];
}
