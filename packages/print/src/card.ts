import { FORMATS, formatSeries, MAX_SERIES } from '@parlour/engine/internal/bingo';
import { say, t, type Words } from '@parlour/messages';
import { INK, layOutGrid, type Grid } from './grid.ts';
import type { PrintJob } from './job.ts';
import { isolate, isRightToLeft, splitsOf } from './scripts.ts';
import { type Box, type Measure, type Shape, type Text } from './shapes.ts';

const LEADING = 1.2;

/** A two-line title's largest size, as a share of a one-line title's. */
const TWO_LINES = 0.7;

/** The design that all the cards of a job share, measured from a card's top left. */
export interface CardDesign {
  /** What is the same on every card. */
  readonly blank: readonly Shape[];
  readonly cell: Grid['cell'];
  /** A card's serial, and its strip if it has one. */
  label(serial: number): Shape[];
}

/** Designs a card of this size: the title and serial, the grid, then the format and series code. */
export function designCard(job: PrintJob, { width, height }: Box, measure: Measure): CardDesign {
  const format = FORMATS[job.format];
  const scale = Math.sqrt(width * height) / 300;
  const large = Math.min(15 * scale * (job.largePrint ? 1.15 : 1), height / 9);
  const small = Math.min(Math.max(7.5, 8 * scale) * (job.largePrint ? 1.2 : 1), 14);
  const words = (text: string, size: number, y: number): Text => {
    return { kind: 'text', text, face: 'words', size, colour: INK, x: 0, y, anchor: 'start' };
  };

  // Every serial gets the room of the longest, so that a reprint matches the first printing.
  const serialText = (serial: number): string => t('screen.print.serial', { serial });
  const stripText = (number: Words): string => t('tickets.strip', { number });
  const stripSpace = format.strip ? small * (measure(stripText('0000'), 'figures') + 1) : 0;
  const serialSpace = large * measure(serialText(MAX_SERIES), 'figures');
  const titleSpace = width - serialSpace - stripSpace - large / 2;
  const title = fitTitle(job.title || t('screen.print.untitled'), large, titleSpace, measure);
  const titleHeight = title.size * (1 + LEADING * (title.lines.length - 1));
  const baseline = Math.max(large, titleHeight);
  const head = baseline + large * (format.strip ? 0.42 : 0.65);
  // A title that reads from the right starts there, and the serial takes the other corner.
  const isMirrored = isRightToLeft(job.title);
  const inHead = (text: Text): Text =>
    isMirrored
      ? { ...text, x: width - text.x, anchor: text.anchor === 'end' ? 'start' : 'end' }
      : text;

  const kind = `${say(format.name)} (${format.id})`;
  // Quotation marks show where a code ends when nothing else would.
  const series = t('screen.print.series', { series: isolate(formatSeries(job.series)) });
  const besideKind = width - small * (measure(kind, 'words') + 1);
  const isOneLine = small * measure(series, 'words') <= besideKind;
  const foot = small * (isOneLine ? 1.6 : 1.6 + LEADING);

  const room = { x: 1.5, y: head, width: width - 3, height: height - head - foot };
  // A grid that cannot use all its room leaves the rest equally above and below the card.
  const top = (room.height - layOutGrid(format, room, job.largePrint, measure).height) / 2;
  const grid = layOutGrid(format, { ...room, y: top + head }, job.largePrint, measure);
  const bottom = height - top - 0.3 * small;
  const seriesSize = Math.min(small, width / measure(series, 'words'));

  return {
    blank: [
      ...title.lines.map((line, index, { length }) =>
        inHead({
          ...words(line, title.size, top + baseline - LEADING * title.size * (length - 1 - index)),
          room: titleSpace,
          ...(isMirrored && { direction: 'rtl' }),
        }),
      ),
      ...grid.blank,
      words(kind, small, isOneLine ? bottom : bottom - LEADING * small),
      {
        ...words(series, seriesSize, bottom),
        ...(isOneLine ? { x: width, anchor: 'end', room: besideKind } : { room: width }),
      },
    ],
    cell: grid.cell,
    label(serial) {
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
