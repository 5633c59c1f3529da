// Finds least totals by branch and bound. A position's total is its number of candidates, each of
// which takes the next guess, plus the totals of the groups that the guess leaves. `Searcher` in
// ../src/search.ts says what each export does.
//
// Guesses come by rising bound (queue.ts), without their twins (symmetry.ts). A guess's groups have
// their bounds raised the cheapest way first: by size (bounds.ts), by one scan (scan.ts), and then
// by searching each for its share of what is missing, so most guesses are refuted without a
// descent. A small set tries its own members first: one that separates all n costs 2n − 1, one that
// leaves a pair costs 2n, and no other guess costs less than 2n. No tree is stored; the engine's
// planner rebuilds it by following the best guesses again.
//
// It is WebAssembly because that is quick from its first call and compiled once for all threads,
// while each thread would warm up JavaScript for itself.
import { IMPOSSIBLE, NO_GUESS, UNCAPPED } from '../src/limits';
import { boundBySize, boundOfColumn, boundTally, openBounds } from './bounds';
import { openCache, recall, remember } from './cache';
import { Group, Stage } from './group';
import { mostGroups, pop, push, tick } from './imports';
import { GuessQueue } from './queue';
import {
  digitsOf,
  loadGroup,
  openTable,
  split,
  table,
  tallyCandidates,
  tallyFamilies,
  work,
} from './table';

/** This much `work` takes about a millisecond. */
const WORK_PER_TICK = 100_000;
/** Up to this size, a set is often settled by looking only at its own candidates as guesses. */
const SMALL_SET = 10;

/** What the search needs at one depth. It is made once, since nothing is ever freed. */
class Level {
  readonly guesses: GuessQueue = new GuessQueue();
  /** One for each reply. */
  readonly groups: StaticArray<Group> = new StaticArray<Group>(table.replies);
  /** The groups of the present guess whose totals are not yet known, smallest first. */
  readonly open: StaticArray<Group> = new StaticArray<Group>(table.replies);

  constructor() {
    for (let reply = 0; reply < table.replies; reply++) this.groups[reply] = new Group();
  }
}

let hard = false;
/**
 * Long codes can be so alike that no guess separates a few of them, and proving that takes a
 * tally of every guess. So their small sets are solved outright, once, and kept in the cache.
 */
let isLong = false;
let smallestCached = 0;
let nextTick: f64 = 0;
let root!: Group;
let levels!: Level[];

/** Takes the table's address, and the address from which the memory is this module's to use. */
export function configure(tableAt: usize, freeFrom: usize, cacheBytes: usize, isHard: bool): void {
  heap.alloc(freeFrom);
  openTable(tableAt);
  openBounds();
  openCache(cacheBytes);
  hard = isHard;
  isLong = table.length > 6;
  // Other small sets are quicker to work out again than to fetch from main memory.
  smallestCached = isLong ? 3 : 6;
  root = new Group();
  levels = new Array<Level>();
}

/** See `Searcher.start`. */
export function start(size: i32, guessesLeft: i32): void {
  loadGroup(root, size);
  count(root, table.replies, guessesLeft);
  if (root.stage === Stage.counted) scan(root);
}

/** See `Searcher.solve`. */
export function solve(limit: i32): i32 {
  if (root.stage !== Stage.exact && root.bound < limit) search(root, limit, 0);
  return root.bound;
}

/** See `Searcher.bestGuess`. */
export function bestGuess(): i32 {
  return root.guess;
}

/** See `Searcher.totalAfter`. */
export function totalAfter(guess: i32, limit: i32): i32 {
  return tryGuess(root, guess, limit, 0);
}

/** See `Searcher.listGuesses`. */
export function listGuesses(): void {
  levelAt(0).guesses.open(root, IMPOSSIBLE, hard);
}

/** See `Searcher.nextGuess`. */
export function nextGuess(): i32 {
  return levelAt(0).guesses.next(root, IMPOSSIBLE);
}

/** See `Searcher.workDone`. */
export function workDone(): f64 {
  return work;
}

/** The first bound of a group comes from its size alone, or from the cache. */
function count(group: Group, groupsAtMost: i32, guessesLeft: i32): void {
  group.guessesLeft = guessesLeft;
  group.mostGroups = groupsAtMost;
  group.bound = boundBySize(group);
  group.guess = table.set[group.from];
  group.stage = group.size <= 2 || group.bound === IMPOSSIBLE ? Stage.exact : Stage.counted;
  if (group.stage === Stage.counted && group.size >= smallestCached) recall(group);
}

/** The second bound looks one guess ahead. */
function scan(group: Group): void {
  group.stage = Stage.scanned;
  if (hard || group.size <= SMALL_SET) scanCandidates(group);
  if (!hard && group.stage !== Stage.exact) {
    tallyFamilies(group);
    tighten(group);
  }
  finish(group);
}

/**
 * Any guess but a candidate costs at least two a secret. So a candidate that separates all the
 * others, or all but one pair, is best.
 */
function scanCandidates(group: Group): void {
  tallyCandidates(group);
  const least = hard ? tighten(group) : boundTally(group);
  group.bound = max(group.bound, min(least, 2 * group.size));
  if (least > 2 * group.size) return;
  let column = 0;
  while (boundOfColumn(column) > least) column++;
  group.guess = table.set[group.from + column];
  group.stage = Stage.exact;
}

/** Learns from a tally that covers every legal guess, and returns its least bound. */
function tighten(group: Group): i32 {
  group.mostGroups = min(group.mostGroups, mostGroups());
  const least = boundTally(group);
  group.bound = max(group.bound, least);
  return least;
}

/** The last bound comes from trying guesses: it is exact, or it reaches `limit`. */
function search(group: Group, limit: i32, depth: i32): void {
  const guesses = levelAt(depth).guesses;
  guesses.open(group, limit, hard);
  let best = limit;
  while (best > group.bound) {
    const guess = guesses.next(group, best);
    if (guess === NO_GUESS) break;
    const total = tryGuess(group, guess, best, depth);
    if (total >= best) continue;
    best = total;
    group.guess = guess;
    group.stage = Stage.exact;
  }
  group.bound = best;
  finish(group);
}

/** Raises the bounds of a guess's groups, the cheapest way first, until they reach `limit`. */
function tryGuess(parent: Group, guess: i32, limit: i32, depth: i32): i32 {
  const level = levelAt(depth);
  const open = level.open;
  const guessesLeft = parent.guessesLeft === UNCAPPED ? UNCAPPED : parent.guessesLeft - 1;
  split(parent, guess, level.groups);

  let total = parent.size;
  let opened = 0;
  // The last reply is the win, which needs no more guesses.
  for (let reply = 0; reply < table.replies - 1; reply++) {
    const group = level.groups[reply];
    if (group.size === 0) continue;
    if (group.size === parent.size) return IMPOSSIBLE;
    count(group, parent.mostGroups, guessesLeft);
    total += group.bound;
    if (group.stage !== Stage.exact) insertBySize(open, opened++, group);
  }

  for (let at = 0; at < opened && total < limit; at++) {
    const group = open[at];
    if (group.stage !== Stage.counted) continue;
    total -= group.bound;
    scan(group);
    total += group.bound;
  }

  // The last few guesses of a bound are by far the hardest to prove, so no group is asked for
  // more than its share of what is missing. What one cannot supply falls to the others.
  while (total < limit) {
    let unsettled = unsettledSize(open, opened);
    if (unsettled === 0) break;
    for (let at = 0; at < opened && total < limit; at++) {
      const group = open[at];
      if (group.stage === Stage.exact) continue;
      const share = <i32>ceil((<f64>(limit - total) * group.size) / unsettled);
      unsettled -= group.size;
      total -= group.bound;
      // The symmetry follows the search down and back.
      push(guess, digitsOf(group));
      const outright = limit === IMPOSSIBLE || (isLong && group.size <= SMALL_SET);
      search(group, outright ? IMPOSSIBLE : group.bound + share, depth + 1);
      pop();
      total += group.bound;
    }
  }
  return min(total, IMPOSSIBLE);
}

function finish(group: Group): void {
  if (group.size >= smallestCached) remember(group);
  if (work < nextTick) return;
  nextTick = work + WORK_PER_TICK;
  tick();
}

function levelAt(depth: i32): Level {
  if (depth === levels.length) levels.push(new Level());
  return levels[depth];
}

function insertBySize(groups: StaticArray<Group>, filled: i32, group: Group): void {
  let at = filled;
  for (; at > 0 && groups[at - 1].size > group.size; at--) groups[at] = groups[at - 1];
  groups[at] = group;
}

function unsettledSize(groups: StaticArray<Group>, filled: i32): i32 {
  let size = 0;
  for (let at = 0; at < filled; at++) if (groups[at].stage !== Stage.exact) size += groups[at].size;
  return size;
}
