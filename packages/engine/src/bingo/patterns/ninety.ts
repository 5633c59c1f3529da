// The patterns of a 90-ball ticket, beyond its lines and its full house.
import { phrase, type Phrase } from '@parlour/messages';
import { rowMasks } from './lines.ts';
import type { Grid, Mask, Pattern } from './pattern.ts';
import { full, named } from './usual.ts';

export const NINETY: Grid = { width: 9, height: 3 };

const ROWS = rowMasks(NINETY);
const [TOP, MIDDLE, BOTTOM] = ROWS as [Mask, Mask, Mask];

export const LINES: readonly Pattern[] = [
  named('top-line', phrase('pattern.name.top-line'), phrase('pattern.shape.top-line'), [TOP]),
  named('middle-line', phrase('pattern.name.middle-line'), phrase('pattern.shape.middle-line'), [
    MIDDLE,
  ]),
  named('bottom-line', phrase('pattern.name.bottom-line'), phrase('pattern.shape.bottom-line'), [
    BOTTOM,
  ]),
];

export const EARLY_FIVE: Pattern = {
  ...named(
    'early-five',
    phrase('pattern.name.early-five'),
    phrase('pattern.shape.early-five'),
    full(NINETY).alternatives,
  ),
  any: 5,
};

export const CORNERS: Pattern = {
  ...named('corners', phrase('pattern.name.corners'), phrase('pattern.shape.row-ends'), [
    TOP | BOTTOM,
  ]),
  ends: true,
};

/** Two, three, four and five numbers of one row. */
export const IN_ONE_ROW: readonly Pattern[] = [
  inOneRow('ambo', phrase('pattern.name.ambo'), 2),
  inOneRow('terno', phrase('pattern.name.terno'), 3),
  inOneRow('quaterna', phrase('pattern.name.quaterna'), 4),
  inOneRow('cinquina', phrase('pattern.name.cinquina'), 5),
];

function inOneRow(id: string, name: Phrase, count: number): Pattern {
  return { ...named(id, name, phrase('pattern.shape.in-one-row', { count }), ROWS), any: count };
}
