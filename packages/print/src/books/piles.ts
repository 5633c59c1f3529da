// A pile has one sheet for each page, and each place on it is one book. So cutting a pile gives
// whole books, already in order.
import { formatSerials, mergeSerials } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { INK } from '../grid.ts';
import type { BooksJob } from '../job.ts';
import type { Measure, Shape, Text } from '../shapes.ts';
import type { Sheet } from '../sheet.ts';

const SIZE = 7.5;

/** How far from the paper's edge a printer can still print. */
const EDGE = 16;

/** How to make books of the sheets, in a sentence. */
export function explainPiles({ pages, perPage }: BooksJob): string {
  const sheets = pages.length;
  return perPage > 1
    ? t('screen.print.cut-and-staple', { sheets })
    : t('screen.print.staple', { sheets });
}

/** What every sheet has in its margins: that sentence, and marks to line a guillotine up with. */
export function drawMargins(job: BooksJob, sheet: Sheet, measure: Measure): Shape[] {
  const { width, height, places, cuts } = sheet;
  const { x: margin } = places[0]!;
  const text = explainPiles(job);
  const room = width - 2 * margin;
  const size = Math.min(SIZE, room / measure(text, 'words'));
  const ticks = [
    ...cuts.across.map((y) => `M${EDGE} ${y}h12M${width - EDGE} ${y}h-12`),
    ...cuts.down.map((x) => `M${x} ${EDGE - 6}v8M${x} ${height - EDGE + 6}v-8`),
  ];
  return [
    { ...caption(text, margin, margin - 9), size, room },
    ...ticks.map((path): Shape => ({ kind: 'path', path, stroke: { colour: INK, width: 0.6 } })),
  ];
}

/** Where one sheet belongs, which puts a dropped or jammed pile right. */
export function drawCaption(
  { height, places }: Sheet,
  books: readonly number[],
  place: { pile: number; piles: number; sheet: number; sheets: number },
): Text {
  const { x: margin } = places[0]!;
  const serials = formatSerials(mergeSerials(books.map((book) => [book, book])));
  const text = t('screen.print.pile', { ...place, count: books.length, serials });
  return caption(text, margin, height - margin + 13);
}

function caption(text: string, x: number, y: number): Text {
  return { kind: 'text', text, face: 'words', size: SIZE, colour: INK, x, y, anchor: 'start' };
}
