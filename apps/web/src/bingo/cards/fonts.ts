import type { Face } from '@parlour/print/shapes';
import { BASE } from '../../shell/site.ts';

/** The fonts that a PDF is set in. */
export async function loadFonts(): Promise<Record<Face, Uint8Array>> {
  const [figures, words] = await Promise.all([load('figures'), load('words')]);
  return { figures, words };
}

async function load(face: Face): Promise<Uint8Array> {
  const reply = await fetch(`${BASE}/fonts/${face}.ttf`);
  if (!reply.ok) throw new Error(`The cards' font could not be loaded (${reply.status}).`);
  return new Uint8Array(await reply.arrayBuffer());
}
