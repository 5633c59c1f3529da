// Guesses are sifted in blocks of 16, which hold a vector of bytes for each place.
import { MAX_LENGTH, MAX_SYMBOLS } from '../../src/limits';
import { length, reserve, symbolAt } from './codes';

/** The guesses of a block. */
export const LANES = 16;

/** Ascending guesses. Their bytes are positions in a list of symbols, so families can share them. */
export class Blocks {
  count: i32 = 0;

  constructor(readonly start: usize) {}

  /** Adds a guess after the others. */
  push(code: u64): void {
    let at = this.addressOf(this.count++);
    for (let place = 0; place < length; place++, at += LANES) store<u8>(at, symbolAt(code, place));
  }

  /** A guess, spelt with a list of symbols. */
  codeAt(index: i32, symbols: StaticArray<u8>): u64 {
    let code: u64 = 0;
    for (let at = this.addressOf(index), end = at + length * LANES; at < end; at += LANES) {
      code = (code << 4) | symbols[load<u8>(at)];
    }
    return code;
  }

  /** Where a guess's first place is. */
  addressOf(index: i32): usize {
    return this.start + (index & -LANES) * length + (index & (LANES - 1));
  }
}

/** Empty blocks with room for some guesses. */
export function reserveBlocks(guesses: i32): Blocks {
  return new Blocks(changetype<usize>(reserve<u8>((guesses + LANES) * MAX_LENGTH)));
}

/** For each pattern of equal neighbours in a sorted code, its arrangements, once they are needed. */
const byPattern = new StaticArray<Blocks | null>(1 << (MAX_LENGTH - 1));
const copies = new StaticArray<i32>(MAX_SYMBOLS);

/** Every order of a sorted code. Writes the list of symbols that spells them. */
export function arrangementsOf(sorted: u64, symbols: StaticArray<u8>): Blocks {
  let pattern = 0;
  let kinds = 0;
  for (let place = 0, last = -1; place < length; place++) {
    const symbol = symbolAt(sorted, place);
    symbols[kinds] = <u8>symbol;
    kinds += i32(symbol !== last);
    pattern |= i32(symbol !== last) << place;
    last = symbol;
  }
  let blocks = byPattern[pattern >> 1];
  if (blocks) return blocks;
  let orders = 1;
  for (let place = 0, kind = -1; place < length; place++) {
    if (pattern & (1 << place)) copies[++kind] = 0;
    orders = (orders * (place + 1)) / ++copies[kind];
  }
  blocks = reserveBlocks(orders);
  arrange(blocks, 0, length, kinds);
  byPattern[pattern >> 1] = blocks;
  return blocks;
}

function arrange(blocks: Blocks, start: u64, placesLeft: i32, kinds: i32): void {
  if (placesLeft === 0) blocks.push(start);
  for (let kind = 0; kind < kinds; kind++) {
    if (copies[kind] === 0) continue;
    copies[kind]--;
    arrange(blocks, (start << 4) | kind, placesLeft - 1, kinds);
    copies[kind]++;
  }
}
