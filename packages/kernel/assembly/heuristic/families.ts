// A family is the guesses that hold the same pieces in different orders. It is known by its lowest
// guess, and families are numbered in the order of those.
import { LANES } from './blocks';
import {
  alphabet,
  length,
  listCodes,
  Pieces,
  PIECES_BYTES,
  radix,
  repeats,
  reserve,
} from './codes';
import { combine, evenSplit } from './measure';
import { formRings, ringSharing } from './rings';
import { bounds, siftFamilies } from './sieve';
import { needless } from './twins';

/** How many there are. */
export let familyCount = 0;
let first: usize = 0;
/** Blocks of 16 families, with a row for each piece that says which of them hold it. */
let blocks: usize = 0;
let blockBytes: usize = 0;

/** Lists the families of rules that have this many codes. */
export function openFamilies(codes: i32): void {
  const lowest = reserve<u64>(codes);
  familyCount = listCodes(lowest, alphabet, true);
  first = changetype<usize>(reserve<u8>(familyCount * <i32>PIECES_BYTES));
  blockBytes = (repeats ? length : 1) * radix * LANES;
  blocks = changetype<usize>(reserve<u8>((familyCount / LANES + 1) * <i32>blockBytes));
  const rows = reserve<u16>(length);
  for (let index = 0; index < familyCount; index++) {
    family(index).read(lowest[index]);
    family(index).list(changetype<usize>(rows), LANES);
    const column = blockOf(index) + (index % LANES);
    for (let piece = 0; piece < length; piece++) store<u8>(column + rows[piece], 1);
  }
}

/** A family's lowest guess. */
export function family(index: i32): Pieces {
  return changetype<Pieces>(first + index * PIECES_BYTES);
}

/**
 * No guess of a family beats an even split of each of its rings. This writes that score to `bounds`
 * for the 16 families from `from` on, and gives their lanes, but may leave out those over the limit.
 */
export function boundFamilies(from: i32, limit: i64): i32 {
  const block = blockOf(from);
  let lanes = (1 << min(familyCount - from, LANES)) - 1;
  if (ASC_FEATURE_SIMD) {
    for (let left = needless; left !== 0; left &= left - 1) {
      lanes &= i8x16.bitmask(i8x16.eq(v128.load(block + ctz(left) * LANES), i8x16.splat(0)));
    }
    return lanes === 0 ? 0 : siftFamilies(block, lanes, limit);
  } else {
    for (let lane = 0; lanes >> lane; lane++) {
      formRings(family(from + lane));
      bounds[lane] = 0;
      for (let shared = 0; shared <= length; shared++) {
        bounds[lane] = combine(bounds[lane], evenSplit(ringSharing[shared].size, shared));
      }
    }
    return lanes;
  }
}

function blockOf(index: i32): usize {
  return blocks + (index / LANES) * blockBytes;
}
