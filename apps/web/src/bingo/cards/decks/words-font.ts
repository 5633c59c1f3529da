import { addressOfFont } from '../fonts.ts';
import { CARD_WORDS } from '../lettering.ts';

let loading: Promise<unknown> | undefined;

/**
 * Lets a page or a worker set words in the PDF's own font, so that a phrase breaks where it will on
 * paper. If it cannot be had, another stands in.
 */
export function loadWordsFont(): Promise<unknown> {
  if (loading) return loading;
  const font = new FontFace(CARD_WORDS, `url(${addressOfFont('words')})`, { weight: '650' });
  (globalThis.document ?? globalThis).fonts.add(font);
  return (loading = font.load().catch(() => undefined));
}
