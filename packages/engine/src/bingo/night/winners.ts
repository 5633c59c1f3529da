// Who holds each of a game's prizes, and which can still be claimed.
import { lotOf } from './fairness/fair-draw.ts';
import { isTogether, type PrizePlan } from './plan.ts';
import type { EnteredClaim, GameState } from './state.ts';

/** The claims that take each prize. Those that tie share it, or wait for the lots. */
export function winnersOf(game: GameState): EnteredClaim[] {
  return game.plan.prizes.flatMap((_, prize) => {
    const tied = tiedFor(game, prize);
    return tied.length > 1 && areLotsDrawn(game, prize) ? [luckiestOf(game, tied)] : tied;
  });
}

/** The claims on a prize that won on the earliest call. */
export function tiedFor({ claims }: GameState, prize: number): EnteredClaim[] {
  const rivals = claims.filter((claim) => claim.prize === prize);
  const earliest = rivals.reduce((call, { wonAt }) => Math.min(call, wonAt), Infinity);
  return rivals.filter(({ wonAt }) => wonAt === earliest);
}

/**
 * The prizes that can be claimed now. Where all are open at once, one that is won stays open to
 * other claims until the next ball, and a second prize for a pattern waits for the first.
 */
export function openPrizesOf(game: GameState): number[] {
  const { plan, called, settled } = game;
  if (!isTogether(plan)) return [game.prize];
  const isGone = (prize: number): boolean =>
    tiedFor(game, prize).some(({ calls, order }) => calls < called.length || order <= settled);
  const left = [...plan.prizes.keys()].filter((prize) => !isGone(prize));
  return left.filter(
    (prize) => left.find((first) => isAlike(plan.prizes[first]!, plan.prizes[prize]!)) === prize,
  );
}

export function unwonPrizesOf(game: GameState): number[] {
  return [...game.plan.prizes.keys()].filter((prize) => tiedFor(game, prize).length === 0);
}

/** Whether two prizes ask the same of a card, as a first and a second house do. */
export function isAlike(one: PrizePlan, other: PrizePlan): boolean {
  return one.pattern === other.pattern && one.twoCards === other.twoCards;
}

/** The prizes with a tie for which lots have yet to be drawn. */
export function undrawnOf(game: GameState): number[] {
  if (!game.plan.drawTies) return [];
  return openPrizesOf(game).filter(
    (prize) => tiedFor(game, prize).length > 1 && !areLotsDrawn(game, prize),
  );
}

/** They are drawn when the host says, or else as soon as no more claims can come. */
function areLotsDrawn(game: GameState, prize: number): boolean {
  if (!game.plan.drawTies) return false;
  return game.ended || game.lotsDrawn.includes(prize) || !openPrizesOf(game).includes(prize);
}

/**
 * Each card's lot was sealed with the draw, so drawing again changes nothing. A card from elsewhere
 * has only its place in the tie, so the audit names any winner who was withdrawn.
 */
function luckiestOf({ drawSeed, words }: GameState, tied: readonly EnteredClaim[]): EnteredClaim {
  let byEye = 0;
  const lots = tied.map(({ prize, serial }) => lotOf(drawSeed, words, prize, serial ?? --byEye));
  return tied[lots.indexOf(lots.toSorted()[0]!)]!;
}
