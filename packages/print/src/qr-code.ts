import { cardLink, MAX_SERIES } from '@parlour/engine/internal/bingo';
import { encode } from 'uqr';
import { hasCode, type Card } from './job.ts';
import type { Code } from './shapes.ts';

/** The least and the most side of one square. A phone reads 0.42 mm from a hand's breadth away. */
const [FINEST, COARSEST] = [1.2, 2];

/** The squares of bare paper that the standard wants round a code. */
const QUIET = 4;

export interface CodeDesign {
  readonly size: number;
  /** How far other ink must keep from it. */
  readonly quiet: number;
  readonly draw: (serial: number, x: number, y: number) => Code;
}

/** The QR code of a series' cards, if they have one. `scale` is 1 for four cards a page. */
export function designCode(card: Card, scale: number): CodeDesign | undefined {
  if (!hasCode(card)) return undefined;
  const linkOf = (serial: number): string => cardLink(card.url!, { ...card, serial });
  // Trying the masks takes nine tenths of the time, and the links differ only at their ends.
  const { version, maskPattern, size: squares } = encode(linkOf(MAX_SERIES), { border: 0 });
  const options = { minVersion: version, maskPattern, boostEcc: true, border: 0 };
  const square = Math.min(Math.max(FINEST, 1.35 * scale), COARSEST);
  const size = squares * square;
  return {
    size,
    quiet: QUIET * square,
    draw: (serial, x, y) => ({
      kind: 'code',
      rows: encode(linkOf(serial), options).data,
      x,
      y,
      size,
    }),
  };
}
