import { FORMATS } from '../formats.ts';
import { PACE_SECONDS } from './caller.ts';
import type { AnnouncedGame, AnnouncedPrize, Hall } from './hall.ts';
import { cardsInPlay } from './judge.ts';
import { countSerials, type Serials } from './serials.ts';
import type { NightView } from './view.ts';

/** "Game 2 of 3 · 90-ball". A night's only game has no "of 1". */
export function nameGame({ game, games, format }: NightView): string {
  return `Game ${game}${games > 1 ? ` of ${games}` : ''} · ${FORMATS[format].title}`;
}

/** How many cards are known to be in play. */
export function countInPlay(hall: Hall): number {
  return countSerials(cardsInPlay(hall));
}

/** The prizes of a game that nobody has. */
export function unwonPrizes({ prizes, winners }: AnnouncedGame): AnnouncedPrize[] {
  return prizes.filter((_, index) => winners.every(({ prize }) => prize !== index));
}

/** The whole minutes that so many calls take at the timer's usual pace. */
export function minutesFor(calls: number): number {
  return Math.max(1, Math.round((calls * PACE_SECONDS.usual) / 60));
}

/**
 * The count of printed cards once `serials` are printed too. While it is unknown, as 0, only a run
 * from serial 1 settles it: counting a reprint would put every higher card out of play.
 */
export function printedAfter(printed: number, serials: Serials): number {
  const isReprint = printed === 0 && (serials.length > 1 || serials[0]![0] > 1);
  return isReprint ? 0 : Math.max(printed, serials.at(-1)![1]);
}
