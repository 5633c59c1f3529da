import { cellsOf, type Grid, type Pattern } from '../patterns/pattern.ts';

/** Given the call of each cell (0 for a blank or free one), the call on which the ticket wins. */
export type CallFinder = (calls: Uint16Array) => number;

/** Later than any call. */
export const NEVER = 0xffff;

/** `standingOf`'s rule, for loops over many tickets. */
export function callFinder({ width }: Grid, { alternatives, any, ends }: Pattern): CallFinder {
  const lists = alternatives.map(cellsOf);
  const find = any === undefined ? everyCell(lists) : anyCells(lists, any);
  return ends ? atRowEnds(width, find) : find;
}

function everyCell(lists: readonly number[][]): CallFinder {
  const cells = Uint8Array.from(lists.flat());
  const ends = Uint16Array.from(lists, (_, index) => lists.slice(0, index + 1).flat().length);
  return (calls) => {
    let earliest = NEVER;
    for (let alternative = 0, at = 0; alternative < ends.length; alternative++) {
      let latest = 0;
      // `Math.max` and `Math.min` would branch, and the processor cannot predict random calls.
      for (const end = ends[alternative]!; at < end; at++) {
        const lead = calls[cells[at]!]! - latest;
        latest += lead & ~(lead >> 31);
      }
      const lag = latest - earliest;
      earliest += lag & (lag >> 31);
    }
    return earliest;
  };
}

function anyCells(lists: readonly number[][], count: number): CallFinder {
  // An alternative's earliest calls so far, ascending.
  const soonest = new Uint16Array(count);
  return (calls) => {
    let earliest = NEVER;
    for (const cells of lists) {
      for (let place = 0; place < count; place++) soonest[place] = earliest;
      for (const cell of cells) {
        const call = calls[cell]!;
        if (call === 0 || call >= earliest) continue;
        let place = count - 1;
        for (; place > 0 && soonest[place - 1]! > call; place--)
          soonest[place] = soonest[place - 1]!;
        soonest[place] = call;
        earliest = soonest[count - 1]!;
      }
    }
    return earliest;
  };
}

/** Judges a ticket as if each row held only its first and last numbers. */
function atRowEnds(width: number, find: CallFinder): CallFinder {
  const kept = new Uint16Array(32);
  return (calls) => {
    kept.fill(0);
    for (let row = 0; row < calls.length; row += width) {
      let [first, last] = [row, row + width - 1];
      while (first < last && calls[first] === 0) first++;
      while (last > first && calls[last] === 0) last--;
      kept[first] = calls[first]!;
      kept[last] = calls[last]!;
    }
    return find(kept);
  };
}
