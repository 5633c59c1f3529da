// A family's guesses share the same number of pieces with a candidate, so a family sorts the
// candidates into rings, and each of its guesses can only split a ring further by bulls.
import { MAX_LENGTH } from '../../src/limits';
import { candidate, size } from './candidates';
import { spend } from './clock';
import { length, pieceCount, reserve } from './codes';
import { Family } from './families';
import { combine, evenSplit, isWorstCase } from './measure';

/** The candidates that share a number of pieces with the family in hand. */
export class Ring {
  size: i32 = 0;
  /** What the rings that are sifted after it, or not at all, must add to any score. */
  reserved: i64 = 0;

  /** `members` has a bit for each candidate. */
  constructor(
    readonly shared: i32,
    readonly members: StaticArray<u64>,
  ) {}
}

/** Every ring, by the number shared. */
export const ringSharing = new StaticArray<Ring>(MAX_LENGTH + 1);
/** The first `ringCount` are those that a guess can split, the largest first. */
export const rings = new StaticArray<Ring>(MAX_LENGTH + 1);
/** See {@link rings}. */
export let ringCount = 0;

/** For each 64 candidates and each piece, those that hold it. One more piece is held by none. */
let holders!: StaticArray<u64>;
const listed = new StaticArray<u8>(MAX_LENGTH);
/** The rings are filled four at a time. */
const RING_SLOTS = 12;
const sizes = memory.data(4 * RING_SLOTS, 4);
let firstMembers: usize = 0;
let membersBytes: usize = 0;

/** Makes room for sets up to a size. */
export function openRings(largest: i32): void {
  // An odd number keeps the rings from evicting each other from the CPU's cache.
  const words = ((largest >> 6) + 1) | 1;
  holders = reserve<u64>(words * (pieceCount + 1));
  firstMembers = changetype<usize>(reserve<u64>(words * RING_SLOTS));
  membersBytes = 8 * words;
  for (let shared = 0; shared <= length; shared++) {
    const members = changetype<StaticArray<u64>>(firstMembers + shared * membersBytes);
    ringSharing[shared] = new Ring(shared, members);
  }
}

/** Lays the candidates out for {@link formRings}. */
export function prepareRings(): void {
  memory.fill(changetype<usize>(holders), 0, 8 * ((size + 63) >> 6) * (pieceCount + 1));
  for (let at = 0; at < size; at++) {
    candidate(at).list(changetype<usize>(listed));
    for (let piece = 0; piece < length; piece++) {
      holders[(at >> 6) * (pieceCount + 1) + listed[piece]] |= (<u64>1) << (at & 63);
    }
  }
}

/** Sorts the candidates into a family's rings. No guess of it beats the score that this gives. */
export function formRings(family: Family): i64 {
  const pieces = family.pieces;
  const step = membersBytes;
  for (let at = 0; at < RING_SLOTS; at += 2) store<u64>(sizes + 4 * at, 0);
  let held = holders;
  for (let left = size, to = firstMembers; left > 0; left -= 64, to += 8) {
    // The bits of 64 sums. Three pieces, and three more, each make a sum of two bits.
    const a = held[pieces[0]];
    const b = held[pieces[1]];
    const c = held[pieces[2]];
    const leftOnes = a ^ b ^ c;
    const leftTwos = carryOf(a, b, c);
    const d = held[pieces[3]];
    const e = held[pieces[4]];
    const f = held[pieces[5]];
    const rightOnes = d ^ e ^ f;
    const rightTwos = carryOf(d, e, f);
    let ones = leftOnes ^ rightOnes;
    let twos = leftTwos ^ rightTwos ^ (leftOnes & rightOnes);
    let fours = carryOf(leftTwos, rightTwos, leftOnes & rightOnes);
    let eights: u64 = 0;
    for (let piece = 6; piece < length; piece++) {
      const more = held[pieces[piece]];
      eights |= fours & twos & ones & more;
      fours ^= twos & ones & more;
      twos ^= ones & more;
      ones ^= more;
    }
    const few = (u64.MAX_VALUE >> max(64 - left, 0)) & ~(fours | eights);
    inline.always(fillFour(0, to, step, few, twos, ones));
    inline.always(fillFour(4, to + 4 * step, step, fours, twos, ones));
    if (length >= 8) inline.always(fillFour(8, to + 8 * step, step, eights, twos, ones));
    held = changetype<StaticArray<u64>>(changetype<usize>(held) + 8 * (pieceCount + 1));
  }
  spend((size >> 4) + 4);
  let bound: i64 = 0;
  for (let shared = 0; shared <= length; shared++) {
    const members = (ringSharing[shared].size = load<i32>(sizes + 4 * shared));
    bound = combine(bound, inline.always(evenSplit(members, shared)));
  }
  return bound;
}

function carryOf(a: u64, b: u64, c: u64): u64 {
  return (a & b) | ((a ^ b) & c);
}

function fillFour(first: i32, to: usize, step: usize, among: u64, twos: u64, ones: u64): void {
  fill(first, to, among & ~twos & ~ones);
  fill(first + 1, to + step, among & ~twos & ones);
  fill(first + 2, to + 2 * step, among & twos & ~ones);
  fill(first + 3, to + 3 * step, among & twos & ones);
}

function fill(shared: i32, to: usize, members: u64): void {
  store<u64>(to, members);
  store<i32>(sizes + 4 * shared, load<i32>(sizes + 4 * shared) + <i32>popcnt(members));
}

/** Fills {@link rings}. */
export function orderRings(): void {
  let count = 0;
  for (let shared = 1; shared <= length; shared++) {
    const ring = ringSharing[shared];
    if (ring.size < 2) continue;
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
