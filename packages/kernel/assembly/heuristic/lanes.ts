// Scores in bytes, 16 at a time. Weights are scaled down until the limit fits a byte, and rounded
// down, so such a score is never more than the true one.
import { MAX_LENGTH } from '../../src/limits';
import { LANES } from './blocks';
import { length, reserve } from './codes';
import { evenSplit, isWorstCase, weights } from './measure';

/** The most that a limit may be, short of the 255 at which sums stop. */
const TOP = 254;
const SCALES = 32;
/** A table has a vector's worth of sizes. */
const LARGEST: i8 = 15;
/** For each scale, a table of even splits for each number shared. Those of 0 are the weights. */
let tables: usize = 0;

/** Fills the tables. */
export function openLanes(): void {
  tables = changetype<usize>(reserve<u8>(SCALES * (MAX_LENGTH + 1) * LANES));
  for (let scale = 0; scale < SCALES; scale++) {
    for (let shared = 0; shared <= length; shared++) {
      for (let size = 0; size < LANES; size++) {
        store<u8>(tableOf(scale, shared) + size, <u8>min(evenSplit(size, shared) >> scale, 255));
      }
    }
  }
}

/** Whether {@link weighLanes} serves for a limit. Past this, groups outgrow the tables. */
export function suitsLanes(limit: i64): bool {
  return limit <= max<i64>(TOP, 4 * weights[LARGEST]);
}

/** How many bits a score must lose for a limit to be at most {@link TOP}, or near it. */
export function scaleFor(limit: i64): i32 {
  return max(56 - <i32>clz(limit + 1), 0);
}

/** See `evenSplit`. */
export function evenSplitLanes(sizes: v128, shared: i32, scale: i32): v128 {
  return i8x16.swizzle(v128.load(tableOf(scale, shared)), i8x16.min_u(sizes, i8x16.splat(LARGEST)));
}

/** The weights of groups. Past the table, each candidate adds at least one. */
export function weighLanes(sizes: v128, scale: i32): v128 {
  const beyond = i8x16.sub_sat_u(sizes, i8x16.splat(LARGEST));
  return i8x16.add_sat_u(inline.always(evenSplitLanes(sizes, 0, scale)), beyond);
}

/** See `combine`. */
export function combineLanes(one: v128, other: v128): v128 {
  return isWorstCase ? i8x16.max_u(one, other) : i8x16.add_sat_u(one, other);
}

/** The lanes whose scores are within a scaled limit, as bits. */
export function lanesWithin(scores: v128, limit: i64): i32 {
  return limit < 0 ? 0 : i8x16.bitmask(i8x16.le_u(scores, i8x16.splat(<i8>limit)));
}

function tableOf(scale: i32, shared: i32): usize {
  return tables + (scale * (MAX_LENGTH + 1) + shared) * LANES;
}
