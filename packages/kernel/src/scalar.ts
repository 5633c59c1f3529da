import { bytes as heuristic } from '../dist/scalar-heuristic.js';
import { UNREACHABLE } from './limits.ts';
import { allocate } from './memory.ts';
import { GroupWord, type Kernel, type Scan, type Shape } from './scan.ts';

/** The kernel without SIMD: the model for the one with it, and the baseline of its benchmark. */
export const scalarKernel: Kernel = { openScan, heuristic };

function openScan(wanted: Shape): Scan {
  const { shape, memory, arrays } = allocate(wanted);
  const { length, widest } = shape;
  const { terms, termsOfCode, set, outcomes, parts, capacities, counts, bounds, keys, groups } =
    arrays;
  const histogram = new Uint16Array(256);
  let last = { size: 0, columns: 0, firstOutcome: 0, outcomeCount: 0 };

  const copyColumn: Scan['copyColumn'] = (from, to) => {
    for (let row = 0; row < terms.length; row += shape.columns)
      terms[row + to] = terms[row + from]!;
  };

  const split: Scan['split'] = (from, size, column, outcomeCount) => {
    const sums = outcomes.subarray(0, outcomeCount);
    const codes = set.slice(from, from + size);
    for (const sum of sums) groups.fill(0, 4 * sum, 4 * sum + 4);
    for (const code of codes) {
      const group = 4 * outcomeOf(code, column);
      groups[group + GroupWord.keyLow]! += keys[2 * code]!;
      groups[group + GroupWord.keyHigh]! += keys[2 * code + 1]!;
      groups[group + GroupWord.size]!++;
    }
    // Each group starts out at its end, and grows backwards.
    let end = from;
    for (const sum of sums)
      groups[4 * sum + GroupWord.from] = end += groups[4 * sum + GroupWord.size]!;
    for (const code of codes.reverse()) {
      set[--groups[4 * outcomeOf(code, column) + GroupWord.from]!] = code;
    }
  };

  const tally: Scan['tally'] = (from, size, firstColumn, columns, firstOutcome, outcomeCount) => {
    last = { size, columns, firstOutcome, outcomeCount };
    for (let column = 0; column < columns; column++) {
      for (let at = 0; at < outcomeCount; at++) histogram[outcomes[firstOutcome + at]!] = 0;
      for (let at = from; at < from + size; at++) {
        histogram[outcomeOf(set[at]!, firstColumn + column)]!++;
      }
      for (let at = 0; at < outcomeCount; at++) {
        counts[at * widest + column] = histogram[outcomes[firstOutcome + at]!]!;
      }
    }
  };

  function outcomeOf(code: number, column: number): number {
    let sum = 0;
    for (let term = 0; term < length; term++) {
      sum += terms[termsOfCode[code * length + term]! + column]!;
    }
    return sum;
  }

  function mostGroups(): number {
    let most = 0;
    for (let column = 0; column < last.columns; column++) {
      let groups = 0;
      for (let at = 0; at < last.outcomeCount; at++) {
        groups += Math.min(counts[at * widest + column]!, parts[last.firstOutcome + at]!);
      }
      most = Math.max(most, groups);
    }
    return most;
  }

  function bound(levels: number, capped: boolean): number {
    let least = UNREACHABLE;
    for (let column = 0; column < last.columns; column++) {
      const wins = Math.min(counts[(last.outcomeCount - 1) * widest + column]!, 1);
      let total = Math.min(2 * last.size, UNREACHABLE) - wins;
      let unfinished = 0;
      for (let level = 0; level < levels; level++) {
        unfinished = unfinishedAfter(capacities[level]!, column, wins);
        total += unfinished;
      }
      bounds[column] = capped && unfinished > 0 ? UNREACHABLE : Math.min(total, UNREACHABLE - 1);
      least = Math.min(least, bounds[column]!);
    }
    return least;
  }

  function unfinishedAfter(capacity: number, column: number, wins: number): number {
    let unfinished = 0;
    for (let at = 0; at < last.outcomeCount; at++) {
      const holdsWin = at === last.outcomeCount - 1;
      const count = counts[at * widest + column]! - (holdsWin ? wins : 0);
      const groups = parts[last.firstOutcome + at]! - (holdsWin ? 1 : 0);
      unfinished += Math.max(0, count - groups * capacity);
    }
    return unfinished;
  }

  return { shape, memory, arrays, copyColumn, split, tally, mostGroups, bound };
}
