// Tells which of 16 guesses, or of 16 families, may stay within a limit on the score. It lets too
// many through rather than too few, since whatever passes is scored exactly.
//
// A small set's scores are worked out in bytes, from weights that are scaled and rounded down. A
// large set's are added up lane by lane, which is little beside its tally.
import { MAX_LENGTH } from '../../src/limits';
import { LANES } from './blocks';
import { size } from './candidates';
import { spend } from './clock';
import { length, reserve } from './codes';
import { combine, evenSplit, isWorstCase, weights } from './measure';
import { ringCount, rings } from './rings';
import { BATCH, counts, tallyBulls, tallyShared } from './tally';

/** The most that a byte's score may be, short of the 255 at which sums stop. */
const TOP = 254;
const SCALES = 32;
/** For each scale, vectors by size: the even splits for each number shared, and then the weights. */
const SCALE_BYTES = (MAX_LENGTH + 2) * LANES;
let scaled: usize = 0;

// A large set's counts for each outcome, and its scores.
const totals = new StaticArray<i32>((MAX_LENGTH + 1) * LANES);
const scores = new StaticArray<i64>(LANES);
/** The bound of each family that {@link siftFamilies} let through. */
export const bounds = new StaticArray<i64>(LANES);

/** Scales the weights. */
export function openSieve(): void {
  scaled = changetype<usize>(reserve<u8>(SCALES * SCALE_BYTES));
  for (let scale = 0; scale < SCALES; scale++) {
    for (let row = 0; row <= length + 1; row++) {
      for (let count = 0; count < LANES; count++) {
        const weight = row > length ? weights[count] : evenSplit(count, row);
        store<u8>(
          scaled + scale * SCALE_BYTES + row * LANES + count,
          <u8>min(weight >> scale, 255),
        );
      }
    }
  }
}

/** Of some lanes of a block of families, those whose even splits are within the limit. */
export function siftFamilies(block: usize, lanes: i32, limit: i64): i32 {
  spend(2 * size);
  if (size > BATCH) {
    for (let from = 0; from < size; from += BATCH) {
      tallyShared(block, from, min(size - from, BATCH));
      addCounts(length, from === 0);
    }
  } else {
    tallyShared(block, 0, size);
    const scale = scaleFor(limit);
    const table = scaled + scale * SCALE_BYTES;
    let score = i8x16.splat(0);
    for (let row = 0; row <= length * LANES; row += LANES) {
      const count = i8x16.min_u(v128.load(counts + row), i8x16.splat(<i8>(LANES - 1)));
      score = combineLanes(score, i8x16.swizzle(v128.load(table + row), count));
    }
    lanes &= lanesWithin(score, limit >> scale);
    if (lanes === 0) return 0;
    addCounts(length, true);
  }
  for (let left = lanes; left !== 0; left &= left - 1) {
    const lane = ctz(left);
    let bound: i64 = 0;
    for (let shared = 0; shared <= length; shared++) {
      bound = combine(bound, evenSplit(totals[shared * LANES + lane], shared));
    }
    bounds[lane] = bound;
  }
  return lanes;
}

/** Of some lanes of the tally's `guesses`, those that may be within the limit. */
export function siftGuesses(lanes: i32, limit: i64): i32 {
  // Past this, scaling loses too much, and groups outgrow the tables.
  const fitsBytes = limit <= max<i64>(TOP, 4 * weights[LANES - 1]);
  return fitsBytes && size <= BATCH ? siftInBytes(lanes, limit) : siftByLane(lanes, limit);
}

function siftInBytes(lanes: i32, limit: i64): i32 {
  const scale = scaleFor(limit);
  const table = v128.load(scaled + scale * SCALE_BYTES + (length + 1) * LANES);
  const last = i8x16.splat(<i8>(LANES - 1));
  let score = i8x16.splat(0);
  for (let at = 0; at < ringCount && lanes !== 0; at++) {
    const ring = rings[at];
    if (isWorstCase && weights[ring.size] <= limit) break;
    tallyBulls(ring.members, ring.size, ring.shared);
    spend(ring.size + 4);
    for (let row = min(ring.shared, length - 1) * LANES; row >= 0; row -= LANES) {
      const count = v128.load(counts + row);
      const weight = i8x16.swizzle(table, i8x16.min_u(count, last));
      // Past the table, each candidate adds at least one.
      score = combineLanes(score, i8x16.add_sat_u(weight, i8x16.sub_sat_u(count, last)));
    }
    lanes &= lanesWithin(score, (limit - ring.reserved) >> scale);
  }
  return lanes;
}

function siftByLane(lanes: i32, limit: i64): i32 {
  for (let at = 0; at < ringCount && lanes !== 0; at++) {
    const ring = rings[at];
    if (isWorstCase && weights[ring.size] <= limit) break;
    const mostBulls = min(ring.shared, length - 1);
    for (let from = 0; from < ring.size; from += BATCH) {
      tallyBulls(ring.members + 4 * from, min(ring.size - from, BATCH), ring.shared);
      addCounts(mostBulls, from === 0);
    }
    spend(ring.size + LANES);
    for (let left = lanes; left !== 0; left &= left - 1) {
      const lane = ctz(left);
      let score = at === 0 ? 0 : scores[lane];
      for (let bulls = 0; bulls <= mostBulls; bulls++) {
        score = combine(score, weights[totals[bulls * LANES + lane]]);
      }
      scores[lane] = score;
      lanes &= ~(i32(score > limit - ring.reserved) << lane);
    }
  }
  return lanes;
}

/** Widens the last tally's counts, up to an outcome, into the totals. */
function addCounts(lastOutcome: i32, isFirst: bool): void {
  for (let at = 0; at < (lastOutcome + 1) * LANES; at += 4) {
    const bytes = v128.load32_zero(counts + at);
    const four = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(bytes));
    const to = changetype<usize>(totals) + 4 * at;
    v128.store(to, isFirst ? four : i32x4.add(four, v128.load(to)));
  }
}

/** How many bits a score must lose for a limit to fit a byte. */
function scaleFor(limit: i64): i32 {
  return max(56 - <i32>clz(limit + 1), 0);
}

function combineLanes(one: v128, other: v128): v128 {
  return isWorstCase ? i8x16.max_u(one, other) : i8x16.add_sat_u(one, other);
}

function lanesWithin(score: v128, most: i64): i32 {
  if (most < 0) return 0;
  return i8x16.bitmask(i8x16.le_u(score, i8x16.splat(<i8>most)));
}
