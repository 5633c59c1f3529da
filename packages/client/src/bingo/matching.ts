import { keyOfFace } from '@parlour/engine/internal/bingo';
import { unaccented } from '@parlour/engine/internal/shared';

/**
 * The faces that typed text most likely means: the whole of one, else a start, else any part. Accents
 * need not be typed. A number means only itself, since 4 is no way to write 42.
 */
export function facesLike(faces: readonly string[], typed: string): string[] {
  const wanted = plain(typed);
  const mayBePart = /\D/.test(wanted) && !wanted.startsWith('-');
  const tests = [
    (face: string) => keyOfFace(face) === keyOfFace(typed),
    (face: string) => plain(face) === wanted,
    (face: string) => mayBePart && plain(face).startsWith(wanted),
    (face: string) => mayBePart && plain(face).includes(wanted),
  ];
  const best = tests.find((test) => faces.some(test));
  return best ? [...new Set(faces)].filter(best) : [];
}

function plain(text: string): string {
  return unaccented(keyOfFace(text));
}
