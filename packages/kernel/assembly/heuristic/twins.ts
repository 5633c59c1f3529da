// Guesses that a symmetry of the position turns into each other score alike, and the lowest wins
// the tie. So a guess that some symmetry makes lower need not be tried.
import { MAX_LENGTH, MAX_SYMBOLS } from '../../src/limits';
import { LANES } from './blocks';
import { candidate, size } from './candidates';
import { alphabet, length, repeats, symbolAt, symbolsOf } from './codes';

/** A symmetry: a renaming of symbols, with an exchange of two places unless they are the same. */
class Swap {
  one: i32 = 0;
  other: i32 = 0;
  readonly names: StaticArray<u8> = new StaticArray<u8>(MAX_SYMBOLS);
  /** A guess must hold one of these symbols for the swap to make it lower. */
  lowers: i32 = 0;

  /** Where a place takes its symbol from. */
  sourceOf(place: i32): i32 {
    return place === this.one ? this.other : place === this.other ? this.one : place;
  }
}

/** The first `swapCount` hold. */
const swaps = new StaticArray<Swap>((MAX_LENGTH * MAX_LENGTH) / 2 + MAX_SYMBOLS);
for (let at = 0; at < swaps.length; at++) swaps[at] = new Swap();
let swapCount = 0;
/** What any of them `lowers`. */
export let swappable = 0;
// The symbols of each of these sets are interchangeable.
let absent = 0;
let unplayed = 0;
/** Where symbols may repeat, the lowest absent symbol can stand for these others. */
export let needless = 0;

/** Finds the interchangeable symbols of the candidates that some guesses have left. */
export function findTwins(line: StaticArray<u64>, turns: i32): void {
  let present = 0;
  for (let at = 0; at < size; at++) present |= symbolsOf(candidate(at).code);
  absent = alphabet & ~present;
  needless = repeats ? absent & (absent - 1) : 0;
  unplayed = present;
  for (let turn = 0; turn < turns; turn++) unplayed &= ~symbolsOf(line[turn]);
  swapCount = swappable = 0;
}

/** Whether a guess of these symbols can be the lowest of its twins. */
export function areLowest(symbols: i32): bool {
  return !(symbols & needless) && takesLowest(symbols, absent) && takesLowest(symbols, unplayed);
}

function takesLowest(symbols: i32, kind: i32): bool {
  const left = kind & ~symbols;
  return left === 0 || (left & -left) > (kind & symbols);
}

/** Goes on to find the swaps, which tell the twins within a family. */
export function findSwaps(line: StaticArray<u64>, turns: i32): void {
  addRenamings(absent & ~needless);
  addRenamings(unplayed);
  for (let one = 0; one < length; one++) {
    for (let other = one + 1; other < length; other++) {
      if (findNames(draftSwap(one, other), line, turns)) keepDraft(alphabet);
    }
  }
}

/** The lanes of a block of guesses, all made of these symbols, that no swap makes lower. */
export function lowestLanes(block: usize, symbols: i32): i32 {
  let lower = i8x16.splat(0);
  for (let at = 0; at < swapCount; at++) {
    const swap = swaps[at];
    if (!(swap.lowers & symbols)) continue;
    const names = v128.load(changetype<usize>(swap.names));
    let isLower = i8x16.splat(0);
    // Earlier places overrule later ones.
    for (let place = length - 1; place >= 0; place--) {
      const symbol = v128.load(block + place * LANES);
      const twin = i8x16.swizzle(names, v128.load(block + swap.sourceOf(place) * LANES));
      isLower = v128.or(i8x16.lt_s(twin, symbol), v128.and(i8x16.eq(twin, symbol), isLower));
    }
    lower = v128.or(lower, isLower);
    if (i8x16.all_true(lower)) break;
  }
  return ~i8x16.bitmask(lower);
}

/** Exchanges each of some symbols with the next. */
function addRenamings(kind: i32): void {
  for (let rest = kind & (kind - 1); rest !== 0; kind = rest, rest &= rest - 1) {
    const names = draftSwap(0, 0).names;
    names[ctz(kind)] = <u8>ctz(rest);
    names[ctz(rest)] = <u8>ctz(kind);
    keepDraft(rest & -rest);
  }
}

function draftSwap(one: i32, other: i32): Swap {
  const swap = swaps[swapCount];
  swap.one = one;
  swap.other = other;
  for (let symbol = 0; symbol < MAX_SYMBOLS; symbol++) swap.names[symbol] = <u8>symbol;
  return swap;
}

function keepDraft(lowers: i32): void {
  swaps[swapCount++].lowers = lowers;
  swappable |= lowers;
}

/** Renames symbols so that a swap of places changes no guess so far, if that can be done. */
function findNames(swap: Swap, line: StaticArray<u64>, turns: i32): bool {
  let named = 0;
  for (let turn = 0; turn < turns; turn++) {
    for (let place = 0; place < length; place++) {
      const symbol = symbolAt(line[turn], swap.sourceOf(place));
      const name = symbolAt(line[turn], place);
      if (named & (1 << symbol) && <i32>swap.names[symbol] !== name) return false;
      // A symbol that no secret may hold cannot take the place of one that a candidate does.
      if (((absent >> symbol) ^ (absent >> name)) & 1) return false;
      swap.names[symbol] = <u8>name;
      named |= 1 << symbol;
    }
  }
  return true;
}
