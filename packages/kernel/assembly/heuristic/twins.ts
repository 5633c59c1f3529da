// Guesses that a symmetry of the position turns into each other score alike, and the lowest wins
// the tie. So a guess that some symmetry makes lower need not be tried.
import { MAX_LENGTH, MAX_SYMBOLS } from '../../src/limits';
import { candidate, size } from './candidates';
import { alphabet, length, repeats, symbolAt, symbolsOf } from './codes';

/** An exchange of two places with a renaming of symbols, which together change no guess so far. */
class Swap {
  one: i32 = 0;
  other: i32 = 0;
  readonly names: StaticArray<u8> = new StaticArray<u8>(MAX_SYMBOLS);
}

/** The first `swapCount` hold. */
const swaps = new StaticArray<Swap>((MAX_LENGTH * MAX_LENGTH) / 2);
for (let at = 0; at < swaps.length; at++) swaps[at] = new Swap();
let swapCount = 0;
// The symbols of each of these sets are interchangeable.
let absent = 0;
let unplayed = 0;
/** Where symbols may repeat, the lowest absent symbol can stand for these others. */
export let needless = 0;

/** Finds the symmetries of the candidates' symbols after some guesses. */
export function findTwins(line: StaticArray<u64>, guesses: i32): void {
  let present = 0;
  for (let at = 0; at < size; at++) present |= symbolsOf(candidate(at).code);
  absent = alphabet & ~present;
  needless = repeats ? absent & (absent - 1) : 0;
  unplayed = present;
  for (let turn = 0; turn < guesses; turn++) unplayed &= ~symbolsOf(line[turn]);
  swapCount = 0;
}

/** Finds the symmetries of places too, which is worth the time only for a large set. */
export function findSwaps(line: StaticArray<u64>, guesses: i32): void {
  for (let one = 0; one < length; one++) {
    for (let other = one + 1; other < length; other++) {
      const swap = swaps[swapCount];
      swap.one = one;
      swap.other = other;
      if (findNames(swap, line, guesses)) swapCount++;
    }
  }
}

/** Whether a guess of these symbols can be the lowest of its twins. */
export function areLowest(symbols: i32): bool {
  return (
    (symbols & needless) === 0 && takesLowest(symbols, absent) && takesLowest(symbols, unplayed)
  );
}

/** Whether {@link isLowest} can refuse a guess of these symbols. */
export function haveTwins(symbols: i32): bool {
  return swapCount > 0 || popcnt(symbols & absent) > 1 || popcnt(symbols & unplayed) > 1;
}

/** Whether no single symmetry makes a guess lower. */
export function isLowest(code: u64): bool {
  let unmet = alphabet;
  for (let place = 0; place < length; place++) {
    const bit = 1 << symbolAt(code, place);
    const kind = absent & bit ? absent : unplayed & bit ? unplayed : 0;
    if (kind & unmet & (bit - 1)) return false;
    unmet &= ~bit;
  }
  for (let at = 0; at < swapCount; at++) if (lowers(swaps[at], code)) return false;
  return true;
}

function takesLowest(symbols: i32, kind: i32): bool {
  const left = kind & ~symbols;
  return left === 0 || (left & -left) > (kind & symbols);
}

function lowers(swap: Swap, code: u64): bool {
  for (let place = 0; place < length; place++) {
    const name: i32 = swap.names[symbolAt(code, sourceOf(swap, place))];
    if (name !== symbolAt(code, place)) return name < symbolAt(code, place);
  }
  return false;
}

function findNames(swap: Swap, line: StaticArray<u64>, guesses: i32): bool {
  const names = swap.names;
  for (let symbol = 0; symbol < MAX_SYMBOLS; symbol++) names[symbol] = <u8>symbol;
  let named = 0;
  for (let turn = 0; turn < guesses; turn++) {
    for (let place = 0; place < length; place++) {
      const symbol = symbolAt(line[turn], sourceOf(swap, place));
      const name = symbolAt(line[turn], place);
      if (named & (1 << symbol) && <i32>names[symbol] !== name) return false;
      // A symbol that no secret may hold cannot take the place of one that a candidate does.
      if (((absent >> symbol) ^ (absent >> name)) & 1) return false;
      names[symbol] = <u8>name;
      named |= 1 << symbol;
    }
  }
  return true;
}

function sourceOf(swap: Swap, place: i32): i32 {
  return place === swap.one ? swap.other : place === swap.other ? swap.one : place;
}
