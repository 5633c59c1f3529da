import { COLOUR } from '../screen/theme.ts';

const COLUMN_COLOURS = [COLOUR.blue, COLOUR.bad, COLOUR.purple, COLOUR.good, COLOUR.accent];

export function columnColour(column: number): string {
  return COLUMN_COLOURS[column % COLUMN_COLOURS.length]!;
}
