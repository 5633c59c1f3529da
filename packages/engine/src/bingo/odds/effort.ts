import type { Format } from '../formats.ts';

/** A deck's card takes about as long to deal as this many tickets of numbers. */
const DECK_COST = 20;

/** How many games of so many tickets to play, to deal about `effort.tickets` in all. */
export function gamesWithin(
  effort: { tickets: number; fewestGames: number; mostGames: number },
  format: Format,
  tickets: number,
): number {
  const cost = format.fingerprint ? DECK_COST : 1;
  const wanted = Math.round(effort.tickets / tickets / cost);
  return Math.min(Math.max(wanted, Math.ceil(effort.fewestGames / cost)), effort.mostGames);
}
