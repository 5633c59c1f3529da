// Guesses are sifted in blocks of 16, which hold a vector of bytes for each place.
import { MAX_LENGTH, MAX_SYMBOLS } from '../../src/limits';
import { length, reserve, symbolAt } from './codes';

/** The guesses of a block. */
export const LANES = 16;

/** Ascending guesses. */
export class Blocks {
  count: i32 = 0;
  /** The symbol that each byte stands for, so that families of the same pattern can share blocks. */
  readonly symbols: StaticArray<u8> = new StaticArray<u8>(MAX_SYMBOLS);
  private readonly start: usize;

  /** At first, each byte stands for itself. */
  constructor(capacity: i32) {
    this.start = changetype<usize>(reserve<u8>((capacity + LANES) * length));
    for (let symbol = 0; symbol < MAX_SYMBOLS; symbol++) this.symbols[symbol] = <u8>symbol;
  }

  /** Adds a guess after the others. */
  push(code: u64): void {
    let at = this.addressOf(this.count++);
    for (let place = 0; place < length; place++, at += LANES) store<u8>(at, symbolAt(code, place));
  }

  /** Adds the guess whose first place is at an address in another block. */
  pushFrom(source: usize): void {
    const at = this.addressOf(this.count++);
    for (let row = (length - 1) * LANES; row >= 0; row -= LANES) {
      store<u8>(at + row, load<u8>(source + row));
    }
  }

  codeAt(index: i32): u64 {
    let code: u64 = 0;
    for (let at = this.addressOf(index), end = at + length * LANES; at < end; at += LANES) {
      code = (code << 4) | this.symbols[load<u8>(at)];
    }
    return code;
  }

  /** Writes the symbols of the block that starts with a guess. */
  spell(from: i32, to: usize): void {
    const symbols = v128.load(changetype<usize>(this.symbols));
    const block = this.start + from * length;
    for (let row = (length - 1) * LANES; row >= 0; row -= LANES) {
      v128.store(to + row, i8x16.swizzle(symbols, v128.load(block + row)));
    }
  }

  /** Where a guess's first place is. */
  addressOf(index: i32): usize {
    return this.start + (index & -LANES) * length + (index & (LANES - 1));
  }
}

/** The lanes of a block that has this many left to hold. */
export function lanesOf(count: i32): i32 {
  return (1 << min(count, LANES)) - 1;
}

/** For each pattern of equal neighbours in a sorted code, its orders, once they are needed. */
const byPattern = new StaticArray<Blocks | null>(1 << MAX_LENGTH);
const copies = new StaticArray<i32>(MAX_SYMBOLS);

/** Every order of a sorted code. They last until the next call. */
export function ordersOf(sorted: u64): Blocks {
  // A bit for each place that differs from the one before.
  let pattern = 1;
  for (let place = 1; place < length; place++) {
    pattern |= i32(symbolAt(sorted, place) !== symbolAt(sorted, place - 1)) << place;
  }
  const blocks = byPattern[pattern] || listOrders(pattern);
  for (let kind = 0; pattern !== 0; pattern &= pattern - 1) {
    blocks.symbols[kind++] = <u8>symbolAt(sorted, ctz(pattern));
  }
  return blocks;
}

function listOrders(pattern: i32): Blocks {
  let orders = 1;
  for (let place = 0, kind = -1; place < length; place++) {
    if (pattern & (1 << place)) copies[++kind] = 0;
    orders = (orders * (place + 1)) / ++copies[kind];
  }
  const blocks = new Blocks(orders);
  arrange(blocks, 0, length, popcnt(pattern));
  byPattern[pattern] = blocks;
  return blocks;
}

function arrange(blocks: Blocks, start: u64, placesLeft: i32, kinds: i32): void {
  if (placesLeft === 0) return blocks.push(start);
  for (let kind = 0; kind < kinds; kind++) {
    if (copies[kind] === 0) continue;
    copies[kind]--;
    arrange(blocks, (start << 4) | kind, placesLeft - 1, kinds);
    copies[kind]++;
  }
}
