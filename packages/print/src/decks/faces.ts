// What a deck's cells hold. All the cells of a card are of one size, so each face is set only once.
import type { Item } from '@parlour/engine/internal/bingo';
import { INK } from '../grid.ts';
import type { Box, Face, Measure, Shape } from '../shapes.ts';
import { centre, fit, remembering } from './fit.ts';

/** Text of this size is never made smaller for the sake of matching its neighbours. */
const COMFORTABLE = 11;

/** The share of a deck's faces that may be set smaller than the rest. */
const SMALLER = 0.25;

const FIGURE = /^[\d.,:/%+-]+$/;

/** Emoji alone, which are as good as a picture. Digits count among their parts, but are not one. */
const EMOJI = /^(?!.*\d)[\p{Extended_Pictographic}\p{Emoji_Component} ]+$/u;

export interface FaceDesign {
  /** Measured from its cell's top left. */
  readonly shapes: readonly Shape[];
  /** That of its text, or of its picture's name. */
  readonly size: number;
}

/** How many sizes of cell are remembered for a deck: enough for a form, its preview and its advice. */
const MOST_KEPT = 32;

/** A form asks again at each keystroke, and a thousand phrases take a while to fit. */
const kept = new WeakMap<
  readonly Item[],
  { measure: Measure; designs: Map<string, FaceDesign[]> }
>();

/** Sets every item for a cell. */
export function designFaces(
  items: readonly Item[],
  cell: Pick<Box, 'width' | 'height'>,
  largePrint: boolean,
  measure: Measure,
): FaceDesign[] {
  const before = kept.get(items);
  if (before?.measure !== measure || before.designs.size > MOST_KEPT)
    kept.set(items, { measure, designs: new Map() });
  const { designs } = kept.get(items)!;
  const key = [cell.width, cell.height, largePrint].join();
  if (!designs.has(key)) designs.set(key, fitFaces(items, cell, largePrint, measure));
  return designs.get(key)!;
}

/** Most share one size, since a giant "Hi" beside a phrase looks careless. */
function fitFaces(
  items: readonly Item[],
  cell: Pick<Box, 'width' | 'height'>,
  largePrint: boolean,
  measure: Measure,
): FaceDesign[] {
  const side = Math.min(cell.width, cell.height);
  const inside = (margin: number): Box => {
    return {
      x: margin,
      y: margin,
      width: cell.width - 2 * margin,
      height: cell.height - 2 * margin,
    };
  };
  const room = inside(1 + (largePrint ? 0.04 : 0.065) * side);
  const face: Face = items.every((item) => FIGURE.test(item.face)) ? 'figures' : 'words';
  const widthOf = remembering((text) => measure(text, face));
  const largest = side * (face === 'figures' ? 0.42 : 0.3) * (largePrint ? 1.3 : 1);
  const sizes = items.map((item) => fit(item.face, room, largest, widthOf).size);
  const common = sizes.sort((a, b) => a - b)[Math.floor(SMALLER * items.length)]!;
  const usual = Math.min(largest, Math.max(common, COMFORTABLE) * (largePrint ? 1.3 : 1));

  return items.map(({ face: text, picture }) => {
    const fitted = fit(text, room, EMOJI.test(text) ? 0.6 * side : usual, widthOf);
    const words = centre(fitted, room, face, INK);
    const shapes: Shape[] = picture
      ? [{ kind: 'picture', id: picture, ...inside(1 + 0.07 * side), instead: words }]
      : words;
    return { shapes, size: fitted.size };
  });
}
