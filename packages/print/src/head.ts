import { formatOf, MAX_SERIES } from '@parlour/engine/internal/bingo';
import { t, type Words } from '@parlour/messages';
import { INK } from './grid.ts';
import type { Card } from './job.ts';
import { isRightToLeft, splitsOf } from './scripts.ts';
import { LEADING, type Measure, type Shape, type Text } from './shapes.ts';

/** A two-line title's largest size, as a share of a one-line title's. */
const TWO_LINES = 0.7;

/** What the parts of one card have in common. */
export interface Setting {
  readonly width: number;
  /** The sizes of its headings and of its small print. */
  readonly large: number;
  readonly small: number;
  readonly measure: Measure;
}

/** What stands above a card's grid, drawn from `top` down. */
export interface Head {
  readonly height: number;
  blank(top: number): Shape[];
  label(serial: number, top: number): Shape[];
}

/** A single card's title, its serial, and its strip if it has one. */
export function designHead(card: Card, { width, large, small, measure }: Setting): Head {
  const format = formatOf(card);
  const words = (text: string, size: number, y: number): Text => {
    return { kind: 'text', text, face: 'words', size, colour: INK, x: 0, y, anchor: 'start' };
  };

  // Every serial gets the room of the longest, so that a reprint matches the first printing.
  const serialText = (serial: number): string => t('screen.print.serial', { serial });
  const stripText = (number: Words): string => t('tickets.strip', { number });
  const stripSpace = format.strip ? small * (measure(stripText('0000'), 'figures') + 1) : 0;
  const serialSpace = large * measure(serialText(MAX_SERIES), 'figures');
  const titleSpace = width - serialSpace - stripSpace - large / 2;
  const title = fitTitle(card.title || t('screen.print.untitled'), large, titleSpace, measure);
  const titleHeight = title.size * (1 + LEADING * (title.lines.length - 1));
  const baseline = Math.max(large, titleHeight);
  // A title that reads from the right starts there, and the serial takes the other corner.
  const isMirrored = isRightToLeft(card.title);
  const inHead = (text: Text): Text =>
    isMirrored
      ? { ...text, x: width - text.x, anchor: text.anchor === 'end' ? 'start' : 'end' }
      : text;

  return {
    height: baseline + large * (format.strip ? 0.42 : 0.65),
    blank: (top) =>
      title.lines.map((line, index, { length }) =>
        inHead({
          ...words(line, title.size, top + baseline - LEADING * title.size * (length - 1 - index)),
          room: titleSpace,
          ...(isMirrored && { direction: 'rtl' }),
        }),
      ),
    label(serial, top) {
      const text = serialText(serial);
      const line = words(text, large, top + baseline);
      const number: Text = { ...line, face: 'figures', x: width, anchor: 'end' };
      if (!format.strip) return [inHead(number)];
      const strip = stripText(Math.ceil(serial / format.strip));
      const x = width - large * measure(text, 'figures') - small;
      return [{ ...number, text: strip, size: small, x }, number].map(inHead);
    },
  };
}

/** A title that is too wide shrinks, and takes a second line once that lets it stay larger. */
function fitTitle(
  title: string,
  largest: number,
  width: number,
  measure: Measure,
): { lines: string[]; size: number } {
  const sizeFor = (lines: string[]): number =>
    Math.min(...lines.map((line) => width / measure(line, 'words')));
  const [evenest = [title]] = splitsOf(title).sort((a, b) => sizeFor(b) - sizeFor(a));
  const one = { lines: [title], size: Math.min(largest, sizeFor([title])) };
  const two = { lines: evenest, size: Math.min(TWO_LINES * largest, sizeFor(evenest)) };
  return two.size > one.size ? two : one;
}
