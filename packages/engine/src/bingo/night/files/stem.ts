import type { Words } from '@parlour/messages';
import { NIGHT_LIMITS } from '../limits.ts';
import { nameNight } from '../title.ts';
import { gamesOf, type NightView } from '../view.ts';

/**
 * How the names of a night's files begin: "spring-fair-250553", from its title and first commitment.
 * `say` gives the name of an untitled night in the reader's language.
 */
export function fileStemOf(view: NightView, say: (words: Words) => string): string {
  // A file's name has 255 bytes, and the letters of some scripts take four each.
  const title = say(nameNight(view)).slice(0, NIGHT_LIMITS.title);
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['bingo'];
  return [...words, gamesOf(view)[0]!.commitment.slice(0, 6)].join('-');
}
