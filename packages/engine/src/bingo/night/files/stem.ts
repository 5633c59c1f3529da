import { gamesOf, type NightView } from '../view.ts';

/** How the names of a night's files begin: "spring-fair-250553", from its title and first commitment. */
export function fileStemOf(view: NightView): string {
  const words = view.title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['bingo'];
  return [...words, gamesOf(view)[0]!.commitment.slice(0, 6)].join('-');
}
