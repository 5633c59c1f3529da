// Counts how many candidates of a ring meet each of 16 guesses with 1, 2, 3, … bulls. Most of a
// heuristic's time is spent here.
//
// Candidates go in octets, as the bits of a byte. For each place an octet has a vector that says
// which of them hold each symbol there, so one swizzle finds that place's bulls in 8 × 16 pairs.
// The places are then added up in binary, with a vector for each bit of the sums.
import { MAX_LENGTH } from '../../src/limits';
import { LANES } from './blocks';
import { candidate, size } from './candidates';
import { length, reserve, symbolAt } from './codes';
import { Ring } from './rings';

/** The last tally: a vector of bytes for each number of bulls from 1 up, after one that is unused. */
export const counts = memory.data((MAX_LENGTH + 2) * LANES, 16);
/** The guesses to tally: a vector of symbols for each place. */
export const guesses = memory.data(MAX_LENGTH * LANES, 16);

/** The vectors of each octet. */
let octets: usize = 0;

/** Makes room for sets up to a size. */
export function openTally(largest: i32): void {
  octets = changetype<usize>(reserve<u8>(((largest >> 3) + 1) * length * LANES));
}

/** Lays the candidates out for tallying. */
export function prepareTally(): void {
  memory.fill(octets, 0, ((size + 7) >> 3) * length * LANES);
  for (let at = 0; at < size; at++) {
    const octet = octets + (at >> 3) * length * LANES;
    for (let place = 0; place < length; place++) {
      const byte = octet + place * LANES + symbolAt(candidate(at).code, place);
      store<u8>(byte, (<i32>load<u8>(byte)) | (1 << (at & 7)));
    }
  }
}

/** Tallies a ring's members in a stretch of octets. A byte must be able to count them. */
export function tallyBulls(ring: Ring, from: i32, to: i32): void {
  // Each call is compiled by itself, without the branches that its constants decide.
  if (length === 4) inline.always(tallyLength(4, ring, from, to));
  else if (length === 5) inline.always(tallyLength(5, ring, from, to));
  else if (length === 6) inline.always(tallyLength(6, ring, from, to));
  else inline.always(tallyLength(length, ring, from, to));
}

function tallyLength(places: i32, ring: Ring, from: i32, to: i32): void {
  if (ring.shared <= 3) inline.always(tallyOctets(places, 3, ring, from, to));
  else if (ring.shared === 4) inline.always(tallyOctets(places, 4, ring, from, to));
  else inline.always(tallyOctets(places, places, ring, from, to));
}

/** No member has over `most` bulls. The sums of the others may overflow, and are masked out. */
function tallyOctets(places: i32, most: i32, ring: Ring, from: i32, to: i32): void {
  const zero = i8x16.splat(0);
  let one = zero;
  let two = zero;
  let three = zero;
  let four = zero;
  if (most > 4)
    for (let bulls = 5; bulls <= most; bulls++) v128.store(counts + bulls * LANES, zero);
  let octet = octets + from * places * LANES;
  let mask = changetype<usize>(ring.members) + from;
  const end = mask + to - from;
  do {
    // Three places, and three more, each make a sum of two bits.
    const a = bullsAt(octet, 0, places);
    const b = bullsAt(octet, 1, places);
    const c = bullsAt(octet, 2, places);
    const d = bullsAt(octet, 3, places);
    const e = bullsAt(octet, 4, places);
    const f = bullsAt(octet, 5, places);
    const leftOnes = sumOf(a, b, c);
    const leftTwos = carryOf(a, b, c);
    const rightOnes = sumOf(d, e, f);
    const rightTwos = carryOf(d, e, f);
    const carry = v128.and(leftOnes, rightOnes);
    let ones = v128.xor(leftOnes, rightOnes);
    let twos = sumOf(leftTwos, rightTwos, carry);
    let fours = carryOf(leftTwos, rightTwos, carry);
    let eights = zero;
    if (places > 6) {
      for (let place = 6; place < places; place++) {
        const bulls = bullsAt(octet, place, places);
        const toTwos = v128.and(ones, bulls);
        const toFours = v128.and(twos, toTwos);
        eights = v128.or(eights, v128.and(fours, toFours));
        fours = v128.xor(fours, toFours);
        twos = v128.xor(twos, toTwos);
        ones = v128.xor(ones, bulls);
      }
    }
    let members = v128.load8_splat(mask);
    if (most === 4) four = i8x16.add(four, i8x16.popcnt(v128.and(fours, members)));
    if (most > 4) {
      fours = v128.and(fours, members);
      four = i8x16.add(four, i8x16.popcnt(v128.andnot(fours, v128.or(ones, twos))));
      count(5, v128.and(fours, v128.andnot(ones, twos)));
      if (most > 5) count(6, v128.and(fours, v128.andnot(twos, ones)));
      if (most > 6) count(7, v128.and(fours, v128.and(twos, ones)));
      if (most > 7) {
        eights = v128.and(eights, members);
        count(8, v128.andnot(eights, v128.or(ones, twos)));
        count(9, v128.and(eights, ones));
        count(10, v128.and(eights, twos));
      }
      members = v128.andnot(members, v128.or(fours, eights));
    }
    // For now, 3 bulls also count as 1 and as 2.
    ones = v128.and(ones, members);
    one = i8x16.add(one, i8x16.popcnt(ones));
    two = i8x16.add(two, i8x16.popcnt(v128.and(twos, members)));
    three = i8x16.add(three, i8x16.popcnt(v128.and(twos, ones)));
    octet += places * LANES;
  } while (++mask < end);
  v128.store(counts + 1 * LANES, i8x16.sub(one, three));
  v128.store(counts + 2 * LANES, i8x16.sub(two, three));
  v128.store(counts + 3 * LANES, three);
  v128.store(counts + 4 * LANES, four);
}

function bullsAt(octet: usize, place: i32, places: i32): v128 {
  if (place >= places) return i8x16.splat(0);
  return i8x16.swizzle(v128.load(octet + place * LANES), v128.load(guesses + place * LANES));
}

function sumOf(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

function carryOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

function count(bulls: i32, pairs: v128): void {
  const at = counts + bulls * LANES;
  v128.store(at, i8x16.add(v128.load(at), i8x16.popcnt(pairs)));
}
