// One item of the caller's sheet, which must make sense alone once it is cut out.
import type { Item } from '@parlour/engine/internal/bingo';
import { formatClock } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { INK } from '../grid.ts';
import { isolate, isRightToLeft } from '../scripts.ts';
import { CAP_HEIGHT, LEADING, roundBox, type Box, type Shape, type Text } from '../shapes.ts';
import { breakLines, piecesOf, type Width } from './fit.ts';

export const MUTED = '#555555';

/** The margin inside a slip, the width of its tick box and number, and the side of its picture. */
const [PADDING, LEFT, PICTURE] = [6, 25, 36];

/** The height of the line for the fingerprint. */
const FOOT = 5;

/** What every slip of a sheet has in common. */
export interface Style {
  readonly width: number;
  readonly tallest: number;
  /** That of what the caller reads out. */
  readonly size: number;
  readonly fingerprint: string;
  /** Whether to leave room for an item's picture. */
  readonly hasPictures: boolean;
  readonly widthOf: Width;
}

export interface Slip {
  /** The least that holds it. */
  readonly height: number;
  draw(box: Box): Shape[];
}

interface Line extends Pick<Text, 'text' | 'size' | 'colour' | 'direction'> {
  /** The space above it. */
  readonly gap: number;
}

export function designSlip(item: Item, number: number, style: Style): Slip {
  const { fingerprint, tallest, widthOf } = style;
  const picture = style.hasPictures ? item.picture : undefined;
  const room = style.width - LEFT - 2 * PADDING - (picture ? PICTURE + PADDING : 0);
  const heightOf = (some: Line[]): number =>
    some.reduce((sum, { size, gap }) => sum + gap + LEADING * size, 0);
  let lines = linesOf(item, style.size, room, widthOf);
  // Twenty long questions would run off the page.
  for (let size = style.size; heightOf(lines) > tallest - FOOT - 2 * PADDING; size -= 0.5)
    lines = linesOf(item, size, room, widthOf);

  return {
    height: Math.max(heightOf(lines) + FOOT, picture ? PICTURE + FOOT : 0) + 2 * PADDING,
    draw({ x, y, width, height }) {
      const middle = y + (height - FOOT / 2) / 2;
      const [left, right] = [x + PADDING + LEFT, x + width - PADDING];
      const tick = { x: x + PADDING + 3, y: middle - 9, width: 10, height: 10 };
      const note = { kind: 'text', colour: MUTED, anchor: 'end' } as const;
      const shapes: Shape[] = [
        { kind: 'path', path: roundBox(tick, 2), stroke: { colour: INK, width: 0.7 } },
        {
          ...note,
          text: `${number}`,
          face: 'figures',
          size: 7.5,
          anchor: 'middle',
          x: tick.x + 5,
          y: middle + 10,
        },
      ];
      let top = middle - heightOf(lines) / 2;
      for (const { gap, ...line } of lines) {
        const baseline = top + gap + (line.size * (LEADING + CAP_HEIGHT)) / 2;
        const start = line.direction
          ? ({ x: left + room, anchor: 'end' } as const)
          : ({ x: left, anchor: 'start' } as const);
        shapes.push({ kind: 'text', face: 'words', ...line, ...start, y: baseline, room });
        top += gap + LEADING * line.size;
      }
      if (picture) {
        const box = {
          x: right - PICTURE,
          y: middle - PICTURE / 2,
          width: PICTURE,
          height: PICTURE,
        };
        shapes.push({ kind: 'picture', id: picture, ...box, instead: [] });
      }
      const foot = { x: right, y: y + height - 3 };
      return [...shapes, { ...note, text: fingerprint, face: 'words', size: 5, ...foot }];
    },
  };
}

/** What the caller reads out, and below it, what only the caller needs. */
function linesOf(item: Item, size: number, room: number, widthOf: Width): Line[] {
  const { face, questions = [], song } = item;
  const paragraph = (whole: string, largest: number, colour: string): Line[] =>
    breakLines(piecesOf(whole), room / largest, widthOf).map((text, index) => ({
      text,
      size: Math.min(largest, room / widthOf(text)),
      colour,
      gap: index === 0 ? 0.2 * size : 0,
      ...(isRightToLeft(whole) && { direction: 'rtl' }),
    }));
  const aside = (text: string): Line[] => paragraph(text, 0.85 * size, MUTED);
  return [
    ...(questions.length > 0 ? questions : [face]).flatMap((text) => paragraph(text, size, INK)),
    ...(questions.length > 0 ? aside(t('screen.print.sheet.answer', { face: isolate(face) })) : []),
    ...(song ? aside(t('screen.print.sheet.song', { from: formatClock(song.from) })) : []),
  ].map((line, index) => (index === 0 ? { ...line, gap: 0 } : line));
}
