import { CountingBounds, IMPOSSIBLE, oneGuessFewer, UNCAPPED } from './bounds.ts';
import { Cache } from './cache.ts';
import { Group, Stage } from './group.ts';
import type { Position } from './position.ts';
import { GuessQueue, NO_GUESS } from './queue.ts';
import type { Symmetry } from './symmetry.ts';
import type { ReplyTable } from './table.ts';

/** How a {@link Search} is set up. */
export interface SearchOptions {
  /** Whether every guess must be a candidate. */
  readonly hard: boolean;
  /** Called every few milliseconds. It may throw to stop the search. */
  readonly tick?: () => void;
  readonly cacheBytes?: number;
}

/** This much of the table's `work` takes about ten milliseconds. */
const WORK_PER_TICK = 1_000_000;

/** Up to this size, a set is often settled by looking only at its own candidates as guesses. */
const SMALL_SET = 10;
/** Smaller sets are quicker to work out again than to fetch from main memory. */
const SMALLEST_CACHED = 6;

/** What the search needs at one depth. It is made once, so that searching allocates little. */
interface Level {
  readonly guesses: GuessQueue;
  /** One for each reply. */
  readonly groups: readonly Group[];
  /** The groups of the present guess whose totals are not yet known, smallest first. */
  readonly open: Group[];
}

/**
 * Finds least totals by branch and bound. A position's total is its number of candidates, each of
 * which takes the next guess, plus the totals of the groups that the guess leaves.
 *
 * Every answer under `limit` is exact; any other only shows that the limit cannot be beaten.
 */
export class Search {
  readonly #table: ReplyTable;
  readonly #hard: boolean;
  readonly #tick: (() => void) | undefined;
  readonly #bounds: CountingBounds;
  readonly #cache: Cache;
  readonly #levels: Level[] = [];
  #nextTick = 0;

  constructor(table: ReplyTable, { hard, tick, cacheBytes }: SearchOptions) {
    this.#table = table;
    this.#hard = hard;
    this.#tick = tick;
    this.#bounds = new CountingBounds(table);
    this.#cache = new Cache(cacheBytes);
  }

  /** A position's least total and a guess that reaches it. */
  solve(
    position: Position,
    guessesLeft: number = UNCAPPED,
    limit: number = IMPOSSIBLE,
  ): { total: number; guess: number } {
    const group = this.#load(position, guessesLeft);
    if (group.stage !== Stage.exact && group.bound < limit) {
      this.#search(group, position.symmetry, limit, 0);
    }
    return { total: group.bound, guess: group.guess };
  }

  /** The least total if `guess` comes next. A guess that splits nothing counts as impossible. */
  totalAfter(
    position: Position,
    guess: number,
    guessesLeft: number = UNCAPPED,
    limit: number = IMPOSSIBLE,
  ): number {
    return this.#tryGuess(this.#load(position, guessesLeft), position.symmetry, guess, limit, 0);
  }

  /** One of each kind of guess that the cap allows, the most promising first. */
  distinctGuesses(position: Position, guessesLeft: number = UNCAPPED): number[] {
    const { guesses } = this.#level(0);
    guesses.open(this.#load(position, guessesLeft), position.symmetry, IMPOSSIBLE, this.#hard);
    const distinct: number[] = [];
    for (let guess; (guess = guesses.next(IMPOSSIBLE)) !== NO_GUESS;) distinct.push(guess);
    return distinct;
  }

  #load(position: Position, guessesLeft: number): Group {
    const group = Object.assign(new Group(), this.#table.load(position.candidates));
    this.#count(group, this.#table.replies.length, guessesLeft);
    if (group.stage === Stage.counted) this.#scan(group);
    return group;
  }

  /** The first bound of a group comes from its size alone, or from the cache. */
  #count(group: Group, mostGroups: number, guessesLeft: number): void {
    group.guessesLeft = guessesLeft;
    group.mostGroups = mostGroups;
    group.bound = this.#bounds.ofSet(group.size, mostGroups, guessesLeft);
    group.guess = this.#table.scan.arrays.set[group.from]!;
    group.stage = group.size <= 2 || group.bound === IMPOSSIBLE ? Stage.exact : Stage.counted;
    if (group.stage === Stage.counted && group.size >= SMALLEST_CACHED) this.#cache.recall(group);
  }

  /** The second bound looks one guess ahead. */
  #scan(group: Group): void {
    group.stage = Stage.scanned;
    if (this.#hard || group.size <= SMALL_SET) this.#scanCandidates(group);
    if (!this.#hard && group.stage !== Stage.exact) {
      this.#table.tallyFamilies(group.from, group.size);
      this.#tighten(group);
    }
    this.#finish(group);
  }

  /**
   * Any guess but a candidate costs at least two a secret. So a candidate that separates all the
   * others, or all but one pair, is best.
   */
  #scanCandidates(group: Group): void {
    const { from, size } = group;
    const { set } = this.#table.scan.arrays;
    this.#table.tallyGuesses(from, size, set, from, size);
    const least = this.#hard
      ? this.#tighten(group)
      : this.#bounds.ofTally(size, group.mostGroups, group.guessesLeft);
    group.bound = Math.max(group.bound, Math.min(least, 2 * size));
    if (least > 2 * size) return;
    let column = 0;
    while (this.#bounds.ofColumn(column) > least) column++;
    group.guess = set[from + column]!;
    group.stage = Stage.exact;
  }

  /** Learns from a tally that covers every legal guess, and returns its least bound. */
  #tighten(group: Group): number {
    group.mostGroups = Math.min(group.mostGroups, this.#table.scan.mostGroups());
    const least = this.#bounds.ofTally(group.size, group.mostGroups, group.guessesLeft);
    group.bound = Math.max(group.bound, least);
    return least;
  }

  /** The last bound comes from trying guesses: it is exact, or it reaches `limit`. */
  #search(group: Group, symmetry: Symmetry, limit: number, depth: number): void {
    const { guesses } = this.#level(depth);
    guesses.open(group, symmetry, limit, this.#hard);
    let best = limit;
    for (let guess; best > group.bound && (guess = guesses.next(best)) !== NO_GUESS;) {
      const total = this.#tryGuess(group, symmetry, guess, best, depth);
      if (total >= best) continue;
      best = total;
      group.guess = guess;
      group.stage = Stage.exact;
    }
    group.bound = best;
    this.#finish(group);
  }

  /** Raises the bounds of a guess's groups, the cheapest way first, until they reach `limit`. */
  #tryGuess(
    parent: Group,
    symmetry: Symmetry,
    guess: number,
    limit: number,
    depth: number,
  ): number {
    const { groups, open } = this.#level(depth);
    const guessesLeft = oneGuessFewer(parent.guessesLeft);
    this.#table.split(parent.from, parent.size, guess, groups);

    let total = parent.size;
    let opened = 0;
    // The last reply is the win, which needs no more guesses.
    for (let reply = 0; reply < groups.length - 1; reply++) {
      const group = groups[reply]!;
      if (group.size === 0) continue;
      if (group.size === parent.size) return IMPOSSIBLE;
      this.#count(group, parent.mostGroups, guessesLeft);
      total += group.bound;
      if (group.stage !== Stage.exact) insertBySize(open, opened++, group);
    }

    for (let at = 0; at < opened && total < limit; at++) {
      const group = open[at]!;
      if (group.stage !== Stage.counted) continue;
      total -= group.bound;
      this.#scan(group);
      total += group.bound;
    }

    // The last few guesses of a bound are by far the hardest to prove, so no group is asked for
    // more than its share of what is missing. What one cannot supply falls to the others.
    for (let unsettled; total < limit && (unsettled = unsettledSize(open, opened)) > 0;) {
      for (let at = 0; at < opened && total < limit; at++) {
        const group = open[at]!;
        if (group.stage === Stage.exact) continue;
        const share = Math.ceil(((limit - total) * group.size) / unsettled);
        const target = limit === IMPOSSIBLE ? IMPOSSIBLE : group.bound + share;
        const itsSymmetry = symmetry.after(guess, this.#table.digitsOf(group));
        unsettled -= group.size;
        total -= group.bound;
        this.#search(group, itsSymmetry, target, depth + 1);
        total += group.bound;
      }
    }
    return Math.min(total, IMPOSSIBLE);
  }

  #finish(group: Group): void {
    if (group.size >= SMALLEST_CACHED) this.#cache.store(group);
    if (this.#table.work < this.#nextTick) return;
    this.#nextTick = this.#table.work + WORK_PER_TICK;
    this.#tick?.();
  }

  /** Unlike `map` or `[]`, `Array.from` always gives one kind of array, which spares recompiling. */
  #level(depth: number): Level {
    const { replies } = this.#table;
    return (this.#levels[depth] ??= {
      guesses: new GuessQueue(this.#table, this.#bounds),
      groups: Array.from(replies, newGroup),
      open: Array.from(replies, newGroup),
    });
  }
}

function newGroup(): Group {
  return new Group();
}

function insertBySize(groups: Group[], count: number, group: Group): void {
  let at = count;
  for (; at > 0 && groups[at - 1]!.size > group.size; at--) groups[at] = groups[at - 1]!;
  groups[at] = group;
}

function unsettledSize(groups: readonly Group[], count: number): number {
  let size = 0;
  for (let at = 0; at < count; at++)
    if (groups[at]!.stage !== Stage.exact) size += groups[at]!.size;
  return size;
}
