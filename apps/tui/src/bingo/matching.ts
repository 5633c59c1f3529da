import { keyOfFace } from '@parlour/engine/internal/bingo';
import { unaccented } from '@parlour/engine/internal/shared';

/**
 * The faces that a few typed letters may mean, likeliest first. Accents need not be typed. A number
 * means only itself, since 4 is no way to write 42.
 */
export function facesLike(faces: readonly string[], typed: string): string[] {
  const exact = faces.filter((face) => keyOfFace(face) === keyOfFace(typed));
  const wanted = plain(typed);
  if (exact.length > 0 || /^\d*$/.test(wanted)) return exact;
  const like = [...new Set(faces)].filter((face) => plain(face).includes(wanted));
  const rank = (face: string): number => (plain(face).startsWith(wanted) ? 0 : 1);
  return like.sort((one, other) => rank(one) - rank(other));
}

function plain(text: string): string {
  return unaccented(keyOfFace(text));
}
