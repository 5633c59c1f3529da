import { cardLink, MAX_SERIES } from '@parlour/engine/internal/bingo';
import { encode } from 'uqr';
import { hasCode, LONGEST_LINK, type Card } from './job.ts';
import type { Code } from './shapes.ts';

/** The least and the most side of one square. A phone reads 0.42 mm from a hand's breadth away. */
const [FINEST, COARSEST] = [1.2, 2];

/** The squares of bare paper that the standard wants round a code. */
const QUIET = 4;

/** How many cards of a deck show how long its links get, and how much longer the rest may be. */
const [SAMPLES, SPARE] = [40, 12];

export interface CodeDesign {
  readonly size: number;
  /** How far other ink must keep from it. */
  readonly quiet: number;
  readonly draw: (serial: number, x: number, y: number) => Code;
}

/** The QR code of a series' cards, if they have one. `scale` is 1 for four cards a page. */
export function designCode(card: Card, scale: number): CodeDesign | undefined {
  if (!hasCode(card)) return undefined;
  const { longest, linkOf } = linksOf(card);
  // Trying the masks takes nine tenths of the time, and the links differ only at their ends.
  const { version, maskPattern, size: squares } = encode(longest, { border: 0 });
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

/** A deck's link carries its card's faces only while they fit. Without them it still serves a checker. */
function linksOf(card: Card): { longest: string; linkOf: (serial: number) => string } {
  const whole = (serial: number): string => cardLink(card.url!, { ...card, serial });
  const bare = (serial: number): string =>
    cardLink(card.url!, { ...card, deck: undefined, serial });
  let longest = '';
  for (let serial = 1; card.deck && serial <= SAMPLES && longest.length <= LONGEST_LINK; serial++) {
    const link = whole(serial) + 'x'.repeat(SPARE);
    if (link.length > longest.length) longest = link;
  }
  if (!longest || longest.length > LONGEST_LINK) return { longest: bare(MAX_SERIES), linkOf: bare };
  return {
    longest,
    linkOf(serial) {
      const link = whole(serial);
      return link.length <= longest.length ? link : bare(serial);
    },
  };
}
