// Finds a set's best guess without scoring most guesses. A few candidates set the score to beat.
// Then whole families are ruled out by a bound (families.ts), and the guesses of the others are
// sifted 16 at a time (sieve.ts), without their twins (twins.ts).
import { MAX_SYMBOLS } from '../../src/limits';
import { MinHeap } from '../heap';
import { best, limitFor, offer, startWith } from './best';
import { arrangementsOf, Blocks, LANES, reserveBlocks } from './blocks';
import { candidate, size } from './candidates';
import { tickIfDue } from './clock';
import { length, symbolsOf } from './codes';
import { boundFamilies, family, familyCount } from './families';
import { weighUpTo } from './measure';
import { formRings, ringSharing } from './rings';
import { bounds, siftGuesses } from './sieve';
import { guesses, indexOfSpread, prepareTally } from './tally';
import { areLowest, findSwaps, findTwins, haveTwins, isLowest } from './twins';

/** This many candidates are scored at the outset. A set with no more takes its families in order. */
const FEW = 32;
/** From this size on, it is quicker to see whether a guess has a lower twin than to sift it. */
const MANY = 200;
/** A waiting family is its bound above its number. */
const FAMILY_BITS = 16;

let hard = false;
let waiting!: MinHeap;
/** The guesses of a family that were picked out, spelt with `ALL_SYMBOLS`. */
let picked!: Blocks;
const ALL_SYMBOLS = new StaticArray<u8>(MAX_SYMBOLS);
for (let symbol = 0; symbol < MAX_SYMBOLS; symbol++) ALL_SYMBOLS[symbol] = <u8>symbol;
const familySymbols = new StaticArray<u8>(MAX_SYMBOLS);

/** Makes room for rules that have this many codes. In hard mode only candidates are guessed. */
export function openChoice(codes: i32, isHard: bool): void {
  hard = isHard;
  waiting = new MinHeap(familyCount);
  picked = reserveBlocks(codes);
}

/** The best guess for the candidates in hand, which are what the guesses of `line` have left. */
export function chooseGuess(line: StaticArray<u64>, turns: i32): u64 {
  weighUpTo(size);
  startWith(candidate(0).code);
  for (let at = 1; at < min(size, FEW); at++) {
    if (limitFor(candidate(at).code, true) < 0) return best;
    offer(candidate(at).code, true);
  }
  if (size <= FEW && (hard || limitFor(0, false) < 0)) return best;

  findTwins(line, turns);
  if (size >= MANY) findSwaps(line, turns);
  if (ASC_FEATURE_SIMD) prepareTally();
  waiting.size = 0;
  for (let from = 0; from < familyCount && limitOfFamily(from) >= 0; from += LANES) {
    queueFamilies(from);
    if (size <= FEW) searchWaiting();
  }
  searchWaiting();
  return best;
}

/** The highest score with which some guess of this family, or of a later one, could be better. */
function limitOfFamily(index: i32): i64 {
  return limitFor(family(index).code, size > FEW);
}

function queueFamilies(from: i32): void {
  const limit = limitOfFamily(from);
  for (let lanes = boundFamilies(from, limit); lanes !== 0; lanes &= lanes - 1) {
    const index = from + ctz(lanes);
    const bound = bounds[ctz(lanes)];
    if (bound > limit || !areLowest(symbolsOf(family(index).code))) continue;
    waiting.push((bound << FAMILY_BITS) | index);
  }
  tickIfDue();
}

function searchWaiting(): void {
  while (waiting.size > 0) {
    const item = waiting.pop();
    const index = (<i32>item) & ((1 << FAMILY_BITS) - 1);
    const bound = <i64>(item >> FAMILY_BITS);
    if (bound <= limitOfFamily(index)) searchFamily(index, bound);
    else if (bound > limitFor(0, true)) waiting.size = 0;
  }
}

function searchFamily(index: i32, bound: i64): void {
  const lowest = family(index).code;
  const skipsTwins = size >= MANY && haveTwins(symbolsOf(lowest));
  formRings(family(index));
  if (size > FEW) {
    const own = ringSharing[length];
    picked.count = 0;
    for (let at = 0; at < own.size; at++) {
      const code = candidate(indexOfSpread(load<u32>(own.members + 4 * at))).code;
      if (!skipsTwins || isLowest(code)) picked.push(code);
    }
    searchGuesses(picked, ALL_SYMBOLS, true, bound);
  }
  tickIfDue();
  if (hard || bound > limitFor(lowest, false)) return;

  // The candidates come again among these, and lose to themselves.
  const all = arrangementsOf(lowest, familySymbols);
  if (!skipsTwins) return searchGuesses(all, familySymbols, false, bound);
  picked.count = 0;
  for (let at = 0; at < all.count; at++) {
    const code = all.codeAt(at, familySymbols);
    if (isLowest(code)) picked.push(code);
  }
  searchGuesses(picked, ALL_SYMBOLS, false, bound);
}

function searchGuesses(blocks: Blocks, symbols: StaticArray<u8>, fit: bool, bound: i64): void {
  for (let from = 0; from < blocks.count; from += LANES) {
    const limit = limitFor(blocks.codeAt(from, symbols), fit);
    if (limit < bound) return;
    let lanes = (1 << min(blocks.count - from, LANES)) - 1;
    if (ASC_FEATURE_SIMD) {
      const names = v128.load(changetype<usize>(symbols));
      const block = blocks.addressOf(from);
      for (let row = 0; row < length * LANES; row += LANES) {
        v128.store(guesses + row, i8x16.swizzle(names, v128.load(block + row)));
      }
      lanes = siftGuesses(lanes, limit);
    }
    for (; lanes !== 0; lanes &= lanes - 1) {
      const code = blocks.codeAt(from + ctz(lanes), symbols);
      if (limitFor(code, fit) < bound) return;
      offer(code, fit);
    }
    tickIfDue();
  }
}
