// A family's guesses share the same number of pieces with a candidate, so a family sorts the
// candidates into rings, and each of its guesses can only split a ring further by bulls.
import { MAX_LENGTH } from '../../src/limits';
import { candidate, size } from './candidates';
import { spend } from './clock';
import { length, Pieces, reserve } from './codes';
import { evenSplit, isWorstCase } from './measure';
import { spreadOf } from './tally';

/** The candidates that share a number of pieces with the family in hand. */
export class Ring {
  size: i32 = 0;
  /** What the rings that are sifted after it, or not at all, must add to any score. */
  reserved: i64 = 0;

  /** `members` is the address of a list for the tally. */
  constructor(
    readonly shared: i32,
    readonly members: usize,
  ) {}
}

/** Every ring, by the number shared. */
export const ringSharing = new StaticArray<Ring>(MAX_LENGTH + 1);
/** The first `ringCount` are those that a guess can split, the largest first. */
export const rings = new StaticArray<Ring>(MAX_LENGTH + 1);
/** See {@link rings}. */
export let ringCount = 0;
const ends = memory.data(4 * (MAX_LENGTH + 1), 4);

/** Makes room for sets up to a size. */
export function openRings(largest: i32): void {
  for (let shared = 0; shared <= length; shared++) {
    ringSharing[shared] = new Ring(shared, changetype<usize>(reserve<u32>(largest)));
  }
}

/** Sorts the candidates into the rings of a family. */
export function formRings(family: Pieces): void {
  const low = family.low;
  const high = family.high;
  for (let shared = 0; shared <= length; shared++) {
    store<u32>(ends + 4 * shared, ringSharing[shared].members);
  }
  for (let at = 0; at < size; at++) {
    const end = ends + 4 * candidate(at).shared(low, high);
    const to = load<u32>(end);
    store<u32>(to, spreadOf(at));
    store<u32>(end, to + 4);
  }
  spend(size + length);

  let count = 0;
  for (let shared = 0; shared <= length; shared++) {
    const ring = ringSharing[shared];
    ring.size = (<i32>(load<u32>(ends + 4 * shared) - ring.members)) >> 2;
    if (shared === 0 || ring.size < 2) continue;
    let at = count++;
    for (; at > 0 && rings[at - 1].size < ring.size; at--) rings[at] = rings[at - 1];
    rings[at] = ring;
  }
  ringCount = count;
  if (isWorstCase) return;
  for (let reserved = evenSplit(ringSharing[0].size, 0); count > 0;) {
    const ring = rings[--count];
    ring.reserved = reserved;
    reserved += evenSplit(ring.size, ring.shared);
  }
}
