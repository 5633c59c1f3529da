import {
  gridOf,
  isOwnPattern,
  parsePattern,
  pictureOf,
  placements,
  rowMasks,
  type Format,
  type Mask,
} from '@parlour/engine/internal/bingo';

/** A user's own pattern as an editor holds it: the shapes drawn, and where else they count. */
export interface Drawing {
  readonly shapes: readonly Mask[];
  readonly turned: boolean;
  readonly anywhere: boolean;
}

export const BLANK_DRAWING: Drawing = { shapes: [0], turned: false, anywhere: false };

/** What an editor can mark, row by row: each cell or, where the blanks vary, each whole row. */
export function brushesOf(format: Format): Mask[][] {
  return rowMasks(gridOf(format)).map((whole, row) =>
    format.perRow
      ? [whole]
      : format.columns.map((_, column, { length }) => 1 << (row * length + column)),
  );
}

/** The drawing that a typed grid makes. A name or a faulty grid makes none. */
export function readDrawing(format: Format, text: string): Drawing | undefined {
  const pattern = parsePattern(format, text);
  if (!pattern.ok || !isOwnPattern(pattern.value.id)) return undefined;
  const [pictures, ...words] = pattern.value.id.split(' ');
  return {
    shapes: pictures!.split('|').map((picture) => placements(gridOf(format), picture)[0] ?? 0),
    turned: words.includes('turned'),
    anywhere: words.includes('anywhere'),
  };
}

/** A drawing as one would type it, without its empty shapes. */
export function writeDrawing(format: Format, { shapes, turned, anywhere }: Drawing): string {
  const grids = shapes.filter(Boolean).map((mask) => pictureOf(gridOf(format), mask));
  if (grids.length === 0) return '';
  return [grids.join(' | '), turned && 'turned', anywhere && 'anywhere'].filter(Boolean).join(' ');
}
