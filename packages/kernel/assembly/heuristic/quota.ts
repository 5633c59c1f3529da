// To keep every group of a ring small, a guess must draw 0 bulls from only so many of its members,
// 1 from only so many more, and so on: it has a quota of bulls. Its total is a sum of one count for
// each place, which is far quicker than a tally, and five guesses in six fall short.
import { MAX_LENGTH, MAX_SYMBOLS } from '../../src/limits';
import { Blocks, LANES } from './blocks';
import { candidate, size } from './candidates';
import { length, reserve, symbolAt } from './codes';
import { scaleFor } from './lanes';
import { Ring } from './rings';

/** For each 64 candidates, each place and each symbol, those that hold it there. */
let holders!: StaticArray<u64>;
/** For each place, the bulls that each byte of the blocks draws there: scaled, and rounded up. */
const bulls = memory.data(MAX_LENGTH * LANES, 16);
let scaledQuota = 0;

/** Makes room for sets up to a size. */
export function openQuota(largest: i32): void {
  holders = reserve<u64>(((largest >> 6) + 1) * length * MAX_SYMBOLS);
}

/** Lays the candidates out for {@link setQuota}. */
export function prepareQuota(): void {
  const words = (size + 63) >> 6;
  memory.fill(changetype<usize>(holders), 0, 8 * words * length * MAX_SYMBOLS);
  for (let at = 0; at < size; at++) {
    for (let place = 0; place < length; place++) {
      const row = place * MAX_SYMBOLS + symbolAt(candidate(at).code, place);
      holders[row * words + (at >> 6)] |= (<u64>1) << (at & 63);
    }
  }
}

/**
 * Sets the quota for a family's orders, if no group of a ring may be larger than `largest`. Says
 * whether the average order falls short of it, since otherwise it is not worth checking.
 */
export function setQuota(ring: Ring, largest: i32, orders: Blocks): bool {
  let quota = 0;
  for (let left = ring.size - largest; left > 0; left -= largest) quota += left;
  const scale = scaleFor(quota);
  scaledQuota = quota >> scale;
  const words = (size + 63) >> 6;
  const members = ring.members;
  const rows = holders;
  let allBulls = 0;
  // The first order has the copies of each byte side by side.
  for (let piece = 0, last = -1, ownBulls = 0; piece < length; piece++, allBulls += ownBulls) {
    const byte: i32 = load<u8>(orders.addressOf(0) + piece * LANES);
    if (byte === last) continue;
    last = byte;
    ownBulls = 0;
    let row = <i32>orders.symbols[byte] * words;
    for (let place = 0; place < length; place++, row += MAX_SYMBOLS * words) {
      let count = 0;
      let word = 0;
      do count += <i32>popcnt(members[word] & rows[row + word]);
      while (++word < words);
      store<u8>(bulls + place * LANES + byte, min((count + (1 << scale) - 1) >> scale, 255));
      ownBulls += count;
    }
  }
  return allBulls < quota * length;
}

/** The lanes of a block of those orders that may reach the quota. */
export function lanesReachingQuota(block: usize): i32 {
  let total = i8x16.splat(0);
  for (let row = (length - 1) * LANES; row >= 0; row -= LANES) {
    total = i8x16.add_sat_u(total, i8x16.swizzle(v128.load(bulls + row), v128.load(block + row)));
  }
  return i8x16.bitmask(i8x16.ge_u(total, i8x16.splat(<i8>scaledQuota)));
}
