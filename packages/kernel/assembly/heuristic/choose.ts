// Finds a set's best guess without scoring most guesses. A few candidates set the score to beat.
// Then whole families are ruled out by a bound (rings.ts). The guesses of the others are thinned out
// (twins.ts, quota.ts) and sifted 16 at a time (sieve.ts). Without SIMD, each of them is scored.
import { MinHeap } from '../heap';
import { best, limitFor, offer, startWith } from './best';
import { Blocks, LANES, lanesOf, ordersOf } from './blocks';
import { candidate, size } from './candidates';
import { spend, tickIfDue } from './clock';
import { length } from './codes';
import { family, familyCount, hopefulFamilies, prepareFamilies } from './families';
import { isWorstCase, weighUpTo } from './measure';
import { lanesReachingQuota, prepareQuota, setQuota } from './quota';
import { formRings, orderRings, prepareRings, ringCount, rings, ringSharing } from './rings';
import { siftGuesses } from './sieve';
import { guesses, prepareTally } from './tally';
import { areLowest, findSwaps, findTwins, lowestLanes, swappable } from './twins';

/** This many candidates are scored at the outset. A set with no more takes its families in order. */
const FEW = 32;
/** From these sizes on, a guess is quicker to hold to a quota, or to compare with twins, than to sift. */
const QUOTA_FROM = 12;
const SWAPS_FROM = 64;
/** A larger set's families wait, each as its bound above its number. */
const FAMILY_BITS = 16;

let hard = false;
let waiting!: MinHeap;
/** Some guesses of the family in hand. */
let picked!: Blocks;

/** Makes room for rules that have this many codes. In hard mode only candidates are guessed. */
export function openChoice(codes: i32, isHard: bool): void {
  hard = isHard;
  waiting = new MinHeap(familyCount);
  picked = new Blocks(codes);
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
  prepareRings();
  if (ASC_FEATURE_SIMD) {
    if (size >= SWAPS_FROM) findSwaps(line, turns);
    prepareFamilies();
    prepareTally();
    if (usesQuota()) prepareQuota();
  }
  waiting.size = 0;
  for (let from = 0; from < familyCount && limitOfFamily(from) >= 0; from += LANES) {
    const hopeful = hopefulFamilies(from, limitOfFamily(from));
    for (let lanes = hopeful; lanes !== 0; lanes &= lanes - 1) meetFamily(from + ctz(lanes));
    tickIfDue();
  }
  searchWaiting();
  return best;
}

/** The highest score with which some guess of this family, or of a later one, could be better. */
function limitOfFamily(index: i32): i64 {
  return limitFor(family(index).lowest.code, size > FEW);
}

function meetFamily(index: i32): void {
  if (!areLowest(family(index).symbols)) return;
  const bound = formRings(family(index));
  if (bound > limitOfFamily(index) || (hard && ringSharing[length].size === 0)) return;
  if (size <= FEW) searchFamily(index, bound);
  else waiting.push((bound << FAMILY_BITS) | index);
}

function searchWaiting(): void {
  while (waiting.size > 0) {
    const item = waiting.pop();
    const index = (<i32>item) & ((1 << FAMILY_BITS) - 1);
    const bound = <i64>(item >> FAMILY_BITS);
    if (bound <= limitOfFamily(index)) searchFamily(index, formRings(family(index)));
    else if (bound > limitFor(0, true)) return;
    tickIfDue();
  }
}

/** The family's rings must have been formed. */
function searchFamily(index: i32, bound: i64): void {
  const lowest = family(index).lowest.code;
  const symbols = family(index).symbols;
  orderRings();
  if (size > FEW && ringSharing[length].size > 0) {
    searchGuesses(narrow(pickCandidates(), symbols, false), true, bound);
  }
  if (hard || bound > limitFor(lowest, false)) return;
  // The candidates come again among these, and lose to themselves.
  const orders = ordersOf(lowest);
  const isWorthIt = usesQuota() && ringCount > 0 && orders.count > 2 * LANES;
  const hasQuota = isWorthIt && setQuota(rings[0], <i32>limitFor(lowest, false) + 1, orders);
  searchGuesses(narrow(orders, symbols, hasQuota), false, bound);
}

function usesQuota(): bool {
  return ASC_FEATURE_SIMD && isWorstCase && !hard && size >= QUOTA_FROM;
}

/** The candidates of the family in hand. */
function pickCandidates(): Blocks {
  const members = ringSharing[length].members;
  picked.count = 0;
  for (let word = 0; word << 6 < size; word++) {
    for (let bits = members[word]; bits !== 0; bits &= bits - 1) {
      picked.push(candidate((word << 6) + <i32>ctz(bits)).code);
    }
  }
  return picked;
}

/** Leaves out the guesses that have a lower twin or miss the quota, and closes up the others. */
function narrow(blocks: Blocks, symbols: i32, hasQuota: bool): Blocks {
  if (ASC_FEATURE_SIMD) {
    if (!hasQuota && !(symbols & swappable)) return blocks;
    const count = blocks.count;
    spend(count >> 1);
    picked.count = 0;
    for (let from = 0; from < count; from += LANES) {
      let lanes = lanesOf(count - from);
      if (hasQuota) lanes &= lanesReachingQuota(blocks.addressOf(from));
      if (lanes === 0) continue;
      blocks.spell(from, guesses);
      if (symbols & swappable) lanes &= lowestLanes(guesses, symbols);
      for (; lanes !== 0; lanes &= lanes - 1) picked.pushFrom(guesses + ctz(lanes));
    }
    return picked;
  } else return blocks;
}

/** None of the guesses scores less than `bound`. */
function searchGuesses(blocks: Blocks, areCandidates: bool, bound: i64): void {
  for (let from = 0; from < blocks.count; from += LANES) {
    let limit = limitFor(best, areCandidates);
    const tieMatters = limit < limitFor(0, areCandidates);
    if (tieMatters) limit = limitFor(blocks.codeAt(from), areCandidates);
    if (limit < bound) return;
    let lanes = lanesOf(blocks.count - from);
    if (ASC_FEATURE_SIMD) {
      blocks.spell(from, guesses);
      lanes = siftGuesses(lanes, limit);
    }
    for (; lanes !== 0; lanes &= lanes - 1) {
      const code = blocks.codeAt(from + ctz(lanes));
      if (limitFor(code, areCandidates) < bound) return;
      offer(code, areCandidates);
    }
    tickIfDue();
  }
}
