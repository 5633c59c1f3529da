import { gridOf, type Format } from '../formats.ts';
import { cellsOf, type Mask, type Pattern } from '../patterns.ts';
import { columnMasks } from '../usual-patterns.ts';

/** How many sets of marked cells win a pattern, by the number marked in each column. */
export interface WinningSets {
  /** The cells that hold a number, in each column. */
  readonly heights: readonly number[];
  /** Indexed in mixed radix: the last column's count, from 0 to its height, changes fastest. */
  readonly counts: Float64Array;
}

/**
 * The cells that hold a number, column by column. Patterns on a ticket with blanks take whole rows,
 * so for one ticket's odds its numbers may as well stand at the left.
 */
export function numberedColumns(format: Format): Mask[] {
  return columnMasks(gridOf(format))
    .slice(0, format.perRow)
    .map((column) => column & ~format.free);
}

/**
 * Counts the winning sets a column at a time. All that matters about the columns so far is what
 * each alternative that they allow still needs, and few different such states arise. Unlike
 * inclusion–exclusion, this does not grow with the unions of the alternatives.
 */
export function countWinningSets(format: Format, { alternatives }: Pattern): WinningSets {
  const columns = numberedColumns(format);
  const heights = columns.map((column) => cellsOf(column).length);
  const known = new Map<string, Float64Array>();

  const countFrom = (index: number, needs: readonly Mask[]): Float64Array => {
    const column = columns[index];
    if (column === undefined) return Float64Array.of(1);
    const key = `${index} ${needs.join()}`;
    if (known.has(key)) return known.get(key)!;
    const stride = heights.slice(index + 1).reduce((size, height) => size * (height + 1), 1);
    const counts = new Float64Array((heights[index]! + 1) * stride);
    for (const marked of subsetsOf(column)) {
      const left = needs
        .filter((need) => (need & column & ~marked) === 0)
        .map((need) => need & ~column);
      if (left.length === 0) continue;
      const rest = countFrom(index + 1, left.includes(0) ? [0] : [...new Set(left)].sort());
      const from = cellsOf(marked).length * stride;
      for (let at = 0; at < stride; at++) counts[from + at]! += rest[at]!;
    }
    known.set(key, counts);
    return counts;
  };
  const numbered = columns.reduce((all, column) => all | column);
  return {
    heights,
    counts: countFrom(
      0,
      alternatives.map((mask) => mask & numbered),
    ),
  };
}

function subsetsOf(mask: Mask): Mask[] {
  const subsets = [mask];
  while (subsets.at(-1) !== 0) subsets.push((subsets.at(-1)! - 1) & mask);
  return subsets;
}
