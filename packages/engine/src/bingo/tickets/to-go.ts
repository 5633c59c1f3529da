import { gridOf, type Format } from '../formats.ts';
import { rowMasks } from '../patterns/lines.ts';
import { isFixed, rowEnds } from '../patterns/on-ticket.ts';
import { countCells, type Pattern } from '../patterns/pattern.ts';
import { markerFor, type Batch } from './marker.ts';

/** How many more numbers each ticket of a marked batch needs for a pattern: 0 if it has won. */
export function countToGo(
  format: Format,
  pattern: Pattern,
  batch: Batch,
  marks: Int32Array,
): Uint8Array {
  const { alternatives, any, ends } = pattern;
  const rows = rowMasks(gridOf(format));
  const blanks = isFixed(pattern) ? undefined : markerFor(format, [])(batch);
  const toGo = new Uint8Array(marks.length);
  for (let ticket = 0; ticket < marks.length; ticket++) {
    const numbered = ~(blanks?.[ticket] ?? 0);
    const counted = ends ? rowEnds(rows, numbered) : numbered;
    let fewest = 255;
    for (const mask of alternatives) {
      const cells = mask & counted;
      const lacking = (any ?? countCells(cells)) - countCells(cells & marks[ticket]!);
      if (lacking < fewest) fewest = lacking;
    }
    toGo[ticket] = Math.max(fewest, 0);
  }
  return toGo;
}
