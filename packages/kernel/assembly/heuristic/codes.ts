// Here a code is its symbols read as a hexadecimal number, so the lower code is the lower number.
// Sets of symbols are bits.
import { MAX_SYMBOLS } from '../../src/limits';

/** The rules. They are set once. */
export let length = 0;
/** The symbols that a guess may hold. */
export let alphabet = 0;
/** Whether a code may hold a symbol twice. */
export let repeats = false;
/** The highest symbol, plus one. */
let radix = 0;
/** How many different {@link Pieces} there can be. */
export let pieceCount = 0;

/** Takes the rules. */
export function openCodes(codeLength: i32, guessSymbols: i32, mayRepeat: bool): void {
  length = codeLength;
  alphabet = guessSymbols;
  repeats = mayRepeat;
  radix = 32 - clz(guessSymbols);
  pieceCount = (repeats ? length : 1) * radix;
}

/** A code's symbol at a place, counted from the left. */
export function symbolAt(code: u64, place: i32): i32 {
  return (<i32>(code >> (4 * <u64>(length - 1 - place)))) & (MAX_SYMBOLS - 1);
}

/** The symbols that occur in a code. */
export function symbolsOf(code: u64): i32 {
  let symbols = 0;
  for (let left = length; left > 0; left--, code >>= 4) symbols |= 1 << ((<i32>code) & 15);
  return symbols;
}

/** The places in which two codes agree. */
export function bullsOf(one: u64, other: u64): i32 {
  let differ = one ^ other;
  differ |= differ >> 2;
  differ |= differ >> 1;
  return length - <i32>popcnt(differ & 0x1111111111);
}

/**
 * A code with the pieces that it is made of. A piece is a symbol's first, second, … copy, so two
 * codes draw as many bulls and cows together as they have pieces in common.
 */
@unmanaged
export class Pieces {
  code!: u64;
  /** A bit for each piece. Five places of 16 symbols need 80. */
  low!: u64;
  high!: u64;

  /** Takes a code apart. */
  read(code: u64): void {
    let low: u64 = 0;
    let high: u64 = 0;
    let copies: u64 = 0;
    this.code = code;
    for (let left = length; left > 0; left--, code >>= 4) {
      const symbol = code & 15;
      const piece = ((copies >> (4 * symbol)) & 15) * radix + symbol;
      copies += (<u64>1) << (4 * symbol);
      if (piece < 64) low |= (<u64>1) << piece;
      else high |= (<u64>1) << (piece - 64);
    }
    this.low = low;
    this.high = high;
  }

  /** How many pieces it has in common with the code that has these. */
  shared(low: u64, high: u64): i32 {
    return <i32>(popcnt(this.low & low) + popcnt(this.high & high));
  }

  /** Writes the number of each of its pieces, as a byte. */
  list(to: usize): void {
    for (let bits = this.low; bits !== 0; bits &= bits - 1) store<u8>(to++, ctz(bits));
    for (let bits = this.high; bits !== 0; bits &= bits - 1) store<u8>(to++, 64 + ctz(bits));
  }
}

/** The size of {@link Pieces}. */
export const PIECES_BYTES: usize = offsetof<Pieces>();

/** Room for an array. Unlike `new`, this leaves the memory untouched, so it costs only if used. */
export function reserve<T>(count: i32): StaticArray<T> {
  return changetype<StaticArray<T>>(heap.alloc(count * sizeof<T>()));
}

/** Writes every code of some symbols, ascending, or only those whose symbols never fall. */
export function listCodes(to: StaticArray<u64>, symbols: i32, sorted: bool): i32 {
  return extend(to, 0, 0, length, symbols, sorted);
}

function extend(
  to: StaticArray<u64>,
  count: i32,
  start: u64,
  placesLeft: i32,
  symbols: i32,
  sorted: bool,
): i32 {
  for (let left = symbols; left !== 0; left &= left - 1) {
    const code = (start << 4) | ctz(left);
    const next = (sorted ? left : symbols) & ~(repeats ? 0 : left & -left);
    if (placesLeft === 1) to[count++] = code;
    else count = extend(to, count, code, placesLeft - 1, next, sorted);
  }
  return count;
}
