// Every item of a deck, to tick off as it is called, or to cut up and draw from a hat.
import type { Format } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { INK } from '../grid.ts';
import { isolate } from '../scripts.ts';
import type { Box, Measure, Shape, Text } from '../shapes.ts';
import { CUT, MARGIN } from '../sheet.ts';
import { remembering } from './fit.ts';
import { designSlip, MUTED, type Slip } from './slip.ts';

/** The height of a page's heading. */
const HEAD = 42;

/** The least height of a slip that fingers can pick, and the most that all take for one's sake. */
const [LOWEST, HIGHEST] = [34, 96];

/** The least widths of a slip, in sizes of its text: for a word or two, and for a sentence. */
const [NARROW, WIDE] = [14, 21];

interface Look {
  readonly largePrint: boolean;
  readonly hasPictures: boolean;
}

/** The pages of a deck's sheet, on paper of this size. */
export function* drawCallerSheet(
  format: Format,
  paper: Pick<Box, 'width' | 'height'>,
  { largePrint, hasPictures }: Look,
  measure: Measure,
): Generator<Shape[]> {
  const { items } = format.deck!;
  const fingerprint = format.fingerprint!;
  const [across, tallest] = [paper.width - 2 * MARGIN, paper.height - 2 * MARGIN - HEAD];
  const size = largePrint ? 15 : 11;
  const isWordy = items.some(({ face, questions = [], picture }) =>
    [face, ...questions].some(({ length }) => length > (picture && hasPictures ? 14 : 36)),
  );
  const columns = Math.max(1, Math.floor(across / (size * (isWordy ? WIDE : NARROW))));
  const width = across / columns;
  const widthOf = remembering((text) => measure(text, 'words'));
  const style = { width, tallest, size, fingerprint, hasPictures, widthOf };
  const pages = paginate(
    items.map((item, index) => designSlip(item, index + 1, style)),
    columns,
    tallest,
  );

  for (const [index, rows] of pages.entries()) {
    const shapes = drawHead(format, index + 1, pages.length, across, widthOf);
    const top = MARGIN + HEAD;
    let y = top;
    let cuts = `M${MARGIN} ${y}h${across}`;
    for (const { slips, height } of rows) {
      for (const [at, slip] of slips.entries())
        shapes.push(...slip.draw({ x: MARGIN + at * width, y, width, height }));
      cuts += `M${MARGIN} ${(y += height)}h${across}`;
    }
    for (let at = 0; at <= columns; at++) cuts += `M${MARGIN + at * width} ${top}V${y}`;
    yield [...shapes, { kind: 'path', path: cuts, stroke: CUT }];
  }
}

interface Row {
  readonly slips: readonly Slip[];
  readonly height: number;
}

/** Rows are of one height as far as they can be, so that a hand in the hat cannot tell slips apart. */
function paginate(slips: readonly Slip[], columns: number, tallest: number): Row[][] {
  const usual = Math.max(LOWEST, ...slips.map(({ height }) => height).filter((h) => h <= HIGHEST));
  const pages: Row[][] = [];
  let left = 0;
  for (let first = 0; first < slips.length; first += columns) {
    const some = slips.slice(first, first + columns);
    const height = Math.max(usual, ...some.map((slip) => slip.height));
    if (height > left) {
      pages.push([]);
      left = tallest;
    }
    pages.at(-1)!.push({ slips: some, height });
    left -= height;
  }
  return pages;
}

function drawHead(
  { deck, fingerprint, balls: items }: Format,
  page: number,
  pages: number,
  room: number,
  widthOf: (text: string) => number,
): Shape[] {
  const line = (text: string, largest: number, colour: string, down: number): Text => {
    const size = Math.min(largest, room / widthOf(text));
    const place = { x: MARGIN, y: MARGIN + down, anchor: 'start', room } as const;
    return { kind: 'text', text, face: 'words', size, colour, ...place };
  };
  const name = t('screen.print.sheet.name');
  const title = deck!.title ? `${isolate(deck!.title)} · ${name}` : name;
  const about = t('screen.print.sheet.about', { items, fingerprint: fingerprint!, page, pages });
  return [line(title, 16, INK, 15), line(about, 8.5, MUTED, 31)];
}
