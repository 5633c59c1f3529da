// A family is the guesses that hold the same pieces in different orders. Families are numbered in
// the order of their lowest guesses.
import { MAX_LENGTH } from '../../src/limits';
import { LANES, lanesOf } from './blocks';
import { candidate, size } from './candidates';
import { spend } from './clock';
import {
  alphabet,
  length,
  listCodes,
  pieceCount,
  Pieces,
  PIECES_BYTES,
  reserve,
  symbolsOf,
} from './codes';
import { combineLanes, evenSplitLanes, lanesWithin, scaleFor } from './lanes';
import { needless } from './twins';

/** What is known of a family from the start. */
export class Family {
  readonly lowest: Pieces = changetype<Pieces>(reserve<u8>(<i32>PIECES_BYTES));
  /** After its own comes a piece that no code holds, so that short codes need no loop. */
  readonly pieces: StaticArray<u8> = new StaticArray<u8>(MAX_LENGTH);
  symbols: i32 = 0;
}

/** Up to this size, a set is quicker to bound against 16 families at a time than against each. */
const SMALL_SET = 64;

/** How many there are. */
export let familyCount = 0;
let families!: StaticArray<Family>;
/** Blocks of 16 families, with a row for each piece that says which of them hold it. */
let blocks: usize = 0;
/** The pieces of a small set's candidates. */
const pieces = memory.data(SMALL_SET * MAX_LENGTH);
/** How many pieces each of them shares with each family of a block. */
const sums = memory.data(SMALL_SET * LANES, 16);

/** Lists the families of rules that have this many codes. */
export function openFamilies(codes: i32): void {
  const lowest = reserve<u64>(codes);
  familyCount = listCodes(lowest, alphabet, true);
  families = reserve<Family>(familyCount);
  blocks = changetype<usize>(reserve<u8>((familyCount + LANES) * pieceCount));
  for (let index = 0; index < familyCount; index++) {
    const family = (families[index] = new Family());
    family.lowest.read(lowest[index]);
    for (let at = length; at < MAX_LENGTH; at++) family.pieces[at] = <u8>pieceCount;
    family.lowest.list(changetype<usize>(family.pieces));
    family.symbols = symbolsOf(lowest[index]);
    const column = blocks + (index & -LANES) * pieceCount + (index % LANES);
    for (let at = 0; at < length; at++) store<u8>(column + LANES * <i32>family.pieces[at], 1);
  }
}

/** A family by its number. */
export function family(index: i32): Family {
  return families[index];
}

/** Lays the candidates out for {@link hopefulFamilies}. */
export function prepareFamilies(): void {
  if (size <= SMALL_SET) for (let at = 0; at < size; at++) candidate(at).list(pieces + at * length);
}

/** The lanes of the 16 families from `from` on that may hold a guess within the limit. */
export function hopefulFamilies(from: i32, limit: i64): i32 {
  let lanes = lanesOf(familyCount - from);
  if (ASC_FEATURE_SIMD) {
    const block = blocks + from * pieceCount;
    // A symbol's first piece has the symbol's own number.
    for (let left = needless; left !== 0; left &= left - 1) {
      lanes &= i8x16.bitmask(i8x16.eq(v128.load(block + ctz(left) * LANES), i8x16.splat(0)));
    }
    if (size <= SMALL_SET && lanes !== 0) lanes &= boundBlock(block, limit);
  }
  return lanes;
}

/** The bound of `formRings`, scaled, for a block at once. */
function boundBlock(block: usize, limit: i64): i32 {
  const end = sums + size * LANES;
  for (let at = sums, piece = pieces; at < end; at += LANES) {
    let sum = i8x16.splat(0);
    for (const last = piece + length; piece < last; piece++) {
      sum = i8x16.add(sum, v128.load(block + LANES * <i32>load<u8>(piece)));
    }
    v128.store(at, sum);
  }
  const scale = scaleFor(limit);
  let score = i8x16.splat(0);
  for (let shared = 0; shared <= length; shared++) {
    const wanted = i8x16.splat(<i8>shared);
    let count = i8x16.splat(0);
    // A true comparison is −1, so subtracting it counts.
    for (let at = sums; at < end; at += LANES) {
      count = i8x16.sub(count, i8x16.eq(v128.load(at), wanted));
    }
    score = combineLanes(score, evenSplitLanes(count, shared, scale));
  }
  spend(2 * size);
  return lanesWithin(score, limit >> scale);
}
