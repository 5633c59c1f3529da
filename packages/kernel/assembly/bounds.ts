// Lower bounds by counting. If no guess splits a set into more than `mostGroups` groups, then one
// of its secrets can be found with one guess, `mostGroups` within two, about its square within
// three, and so on. The same holds for every subset.
import { IMPOSSIBLE, MAX_LEVELS, UNCAPPED, UNREACHABLE } from '../src/limits';
import { Group } from './group';
import * as scan from './imports';
import { table } from './table';

/** A row for each `mostGroups`: the most secrets that can be found within 1, 2, 3, … guesses. */
let capacities!: StaticArray<i32>;

/** Works out the capacities for the table's replies. */
export function openBounds(): void {
  capacities = new StaticArray<i32>((table.replies + 1) * MAX_LEVELS);
  for (let mostGroups = 0; mostGroups <= table.replies; mostGroups++) {
    // If a guess draws every reply, one of them is the win, and that group holds one secret.
    const wins = mostGroups === table.replies ? 1 : 0;
    for (let level = 0, capacity = 1; level < MAX_LEVELS; level++) {
      capacities[mostGroups * MAX_LEVELS + level] = capacity;
      capacity = min(wins + (mostGroups - wins) * capacity, UNREACHABLE);
    }
  }
}

/** The fewest guesses in which all secrets of a group can be found. */
export function boundBySize(group: Group): i32 {
  const size = group.size;
  let total = size;
  let level = 0;
  for (; level < MAX_LEVELS && capacityOf(group, level) < size; level++) {
    total += size - capacityOf(group, level);
  }
  return level < group.guessesLeft || group.guessesLeft === UNCAPPED ? total : IMPOSSIBLE;
}

/** Bounds each column of a group's tally, for {@link boundOfColumn}, and returns the least. */
export function boundTally(group: Group): i32 {
  const guessesLeft = group.guessesLeft;
  // A level that is left out only weakens the bound, and the scan multiplies in 16 bits.
  const worthChecking = min(group.size, UNREACHABLE / (table.length + 1));
  let levels = 0;
  for (; levels < guessesLeft - 1 && capacityOf(group, levels) < worthChecking; levels++) {
    table.capacities[levels] = <u16>capacityOf(group, levels);
  }
  return widen(scan.bound(levels, guessesLeft < UNCAPPED && levels === guessesLeft - 1));
}

/** The fewest guesses that the tallied group can take after this column's guess or family. */
export function boundOfColumn(column: i32): i32 {
  return widen(table.bounds[column]);
}

function capacityOf(group: Group, level: i32): i32 {
  return capacities[group.mostGroups * MAX_LEVELS + level];
}

function widen(bound: i32): i32 {
  return bound === UNREACHABLE ? IMPOSSIBLE : bound;
}
