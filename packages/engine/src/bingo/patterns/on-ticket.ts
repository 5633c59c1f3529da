// What a pattern asks of one ticket, whose blanks decide which cells those are.
import { rowMasks } from './lines.ts';
import type { Grid, Mask, Pattern } from './pattern.ts';

/** Whether a pattern wants every cell of an alternative, wherever a ticket's numbers stand. */
export function isFixed({ any, ends }: Pattern): boolean {
  return any === undefined && !ends;
}

/** The cells that count in each alternative, on a ticket that has numbers in these. */
export function alternativesOn(grid: Grid, pattern: Pattern, numbered: Mask): readonly Mask[] {
  if (!pattern.ends) return pattern.alternatives;
  const ends = rowEnds(rowMasks(grid), numbered);
  return pattern.alternatives.map((mask) => mask & ends);
}

/** The first and the last of these cells in each row. */
export function rowEnds(rows: readonly Mask[], cells: Mask): Mask {
  let ends = 0;
  for (const row of rows) {
    const held = cells & row;
    if (held) ends |= (held & -held) | (1 << (31 - Math.clz32(held)));
  }
  return ends;
}
