import { readFileSync } from 'node:fs';
import type { Face } from '@parlour/print/shapes';

/** The fonts that a PDF is set in. */
export function readFonts(): Record<Face, Uint8Array> {
  return { figures: read('figures'), words: read('words') };
}

function read(face: Face): Uint8Array {
  // Relative to the bundle, whose files all lie in `apps/tui/dist`.
  const file = `../../../packages/print/public/fonts/${face}.ttf`;
  return readFileSync(new URL(file, import.meta.url));
}
