import type { Face } from '@parlour/print/shapes';
import { BASE } from '../../shell/site.ts';

/** The fonts that a PDF is set in. */
export async function loadFonts(): Promise<Record<Face, Uint8Array>> {
  const [figures, words] = await Promise.all([load('figures'), load('words')]);
  return { figures, words };
}

export function addressOfFont(face: Face): string {
  return `${BASE}/fonts/${face}.ttf`;
}

async function load(face: Face): Promise<Uint8Array> {
  const reply = await fetch(addressOfFont(face));
  if (!reply.ok) throw new Error(`The cards' font could not be loaded (${reply.status}).`);
  return new Uint8Array(await reply.arrayBuffer());
}
