import type { Face, Measure } from '@parlour/print/shapes';

/* eslint-disable no-restricted-syntax -- These are the names of fonts. */
/** The PDF's own font for words, which is loaded only for a deck. */
export const CARD_WORDS = 'Card Words';

/** The page's own fonts stand in for the PDF's, which load only when a file is made. */
export const FACES: Record<Face, { fontWeight: number; fontFamily: string }> = {
  figures: { fontWeight: 700, fontFamily: "'Bitter Variable', Georgia, serif" },
  words: {
    fontWeight: 650,
    fontFamily: `'${CARD_WORDS}', 'Figtree Variable', system-ui, sans-serif`,
  },
};
/* eslint-enable no-restricted-syntax */

/** The size at which text is measured, in pixels. */
export const EM = 100;

let context: OffscreenCanvasRenderingContext2D | undefined;

export function fontOf(face: Face): string {
  return `${FACES[face].fontWeight} ${EM}px ${FACES[face].fontFamily}`;
}

export function metricsOf(text: string, face: Face): TextMetrics {
  context ??= new OffscreenCanvas(1, 1).getContext('2d')!;
  context.font = fontOf(face);
  return context.measureText(text);
}

export const measure: Measure = (text, face) => metricsOf(text, face).width / EM;
