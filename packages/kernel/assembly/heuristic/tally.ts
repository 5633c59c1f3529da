// Counts how many candidates meet each of 16 guesses with 0, 1, 2, … bulls, or each of 16 families
// with 0, 1, 2, … shared pieces. Nearly all of a heuristic's time is spent here.
import { MAX_LENGTH } from '../../src/limits';
import { LANES } from './blocks';
import { candidate, size } from './candidates';
import { length, reserve, symbolAt } from './codes';

/** A byte can count this many candidates. */
export const BATCH = 255;
/** Five counters and their five outcomes are as much as x86's vector registers hold. */
const AT_ONCE = 5;

/** The last tally: a vector of bytes for each outcome. */
export const counts = memory.data((MAX_LENGTH + 1) * LANES, 16);
/** The guesses of {@link tallyBulls}: a vector of symbols for each place. */
export const guesses = memory.data(MAX_LENGTH * LANES, 16);
const sums = memory.data(BATCH * LANES, 16);

// For each candidate: its symbols, each four times over, and the offsets of its pieces' rows.
let spread: usize, rows: usize;

/** Makes room for sets up to a size. */
export function openTally(largest: i32): void {
  spread = changetype<usize>(reserve<u32>((largest + 1) * length));
  rows = changetype<usize>(reserve<u16>(largest * length));
}

/** Lays the candidates out for tallying. */
export function prepareTally(): void {
  for (let at = 0; at < size; at++) {
    const pieces = candidate(at);
    pieces.list(rows + 2 * length * at, LANES);
    for (let place = 0; place < length; place++) {
      store<u32>(spreadOf(at) + 4 * place, symbolAt(pieces.code, place) * 0x01010101);
    }
  }
}

/** What stands for a candidate in the list that {@link tallyBulls} takes. */
export function spreadOf(at: i32): usize {
  return spread + 4 * length * at;
}

/** The candidate that {@link spreadOf} stands for. */
export function indexOfSpread(address: usize): i32 {
  return <i32>(address - spread) / (4 * length);
}

/** Tallies a batch of candidates against a block of families, which has a row for each piece. */
export function tallyShared(block: usize, from: i32, batch: i32): void {
  const step: usize = 2 * length;
  const end = sums + batch * LANES;
  for (let at = sums, row = rows + from * step; at < end; at += LANES) {
    let sum = i8x16.splat(0);
    for (const last = row + step; row < last; row += 2) {
      sum = i8x16.add(sum, v128.load(block + load<u16>(row)));
    }
    v128.store(at, sum);
  }
  for (let shared = 0; shared <= length; shared++) {
    const wanted = i8x16.splat(<i8>shared);
    let count = i8x16.splat(0);
    for (let at = sums; at < end; at += LANES) {
      count = i8x16.sub(count, i8x16.eq(v128.load(at), wanted));
    }
    v128.store(counts + shared * LANES, count);
  }
}

/** Tallies a batch of candidates that share this many pieces with the `guesses`. */
export function tallyBulls(members: usize, batch: i32, shared: i32): void {
  // With a known length, the guesses stay in registers.
  switch (length) {
    case 4:
      return inline.always(tallyPlaces(4, members, batch, shared));
    case 5:
      return inline.always(tallyPlaces(5, members, batch, shared));
    case 6:
      return inline.always(tallyPlaces(6, members, batch, shared));
    case 7:
      return inline.always(tallyPlaces(7, members, batch, shared));
    default:
      return inline.always(tallyPlaces(length, members, batch, shared));
  }
}

/** The most bulls need no counter, since they are what is left. A true comparison is −1. */
function tallyPlaces(places: i32, members: usize, batch: i32, shared: i32): void {
  const outcomes = min(shared, places - 1);
  const end = members + 4 * batch;
  const g0 = v128.load(guesses, 0 * LANES);
  const g1 = v128.load(guesses, 1 * LANES);
  const g2 = v128.load(guesses, 2 * LANES);
  const g3 = v128.load(guesses, 3 * LANES);
  const g4 = v128.load(guesses, 4 * LANES);
  const g5 = v128.load(guesses, 5 * LANES);
  const g6 = v128.load(guesses, 6 * LANES);
  for (let first = 0; first < outcomes; first += AT_ONCE) {
    let a = i8x16.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    const w0 = i8x16.splat(<i8>-first);
    const w1 = i8x16.splat(<i8>(-first - 1));
    const w2 = i8x16.splat(<i8>(-first - 2));
    const w3 = i8x16.splat(<i8>(-first - 3));
    const w4 = i8x16.splat(<i8>(-first - 4));
    let member = members;
    do {
      const secret = load<u32>(member);
      let bulls = i8x16.eq(g0, v128.load32_splat(secret, 0));
      if (places > 1) bulls = i8x16.add(bulls, i8x16.eq(g1, v128.load32_splat(secret, 4)));
      if (places > 2) bulls = i8x16.add(bulls, i8x16.eq(g2, v128.load32_splat(secret, 8)));
      if (places > 3) bulls = i8x16.add(bulls, i8x16.eq(g3, v128.load32_splat(secret, 12)));
      if (places > 4) bulls = i8x16.add(bulls, i8x16.eq(g4, v128.load32_splat(secret, 16)));
      if (places > 5) bulls = i8x16.add(bulls, i8x16.eq(g5, v128.load32_splat(secret, 20)));
      if (places > 6) bulls = i8x16.add(bulls, i8x16.eq(g6, v128.load32_splat(secret, 24)));
      if (places > 7) {
        for (let place = 7; place < places; place++) {
          const symbol = v128.load32_splat(secret + 4 * place);
          bulls = i8x16.add(bulls, i8x16.eq(v128.load(guesses + place * LANES), symbol));
        }
      }
      a = i8x16.sub(a, i8x16.eq(bulls, w0));
      b = i8x16.sub(b, i8x16.eq(bulls, w1));
      c = i8x16.sub(c, i8x16.eq(bulls, w2));
      if (places > 4) d = i8x16.sub(d, i8x16.eq(bulls, w3));
      if (places > 5) e = i8x16.sub(e, i8x16.eq(bulls, w4));
      member += 4;
    } while (member < end);
    const to = counts + first * LANES;
    v128.store(to, a, 0 * LANES);
    v128.store(to, b, 1 * LANES);
    v128.store(to, c, 2 * LANES);
    v128.store(to, d, 3 * LANES);
    v128.store(to, e, 4 * LANES);
  }
  let left = i8x16.splat(<i8>batch);
  for (let bulls = 0; bulls < outcomes; bulls++) {
    left = i8x16.sub(left, v128.load(counts + bulls * LANES));
  }
  v128.store(counts + outcomes * LANES, left);
}
