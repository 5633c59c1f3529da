// Who holds each of a game's prizes, and which can still be claimed.
import { onceEach } from '../../kept.ts';
import { lotOf } from './fairness/fair-draw.ts';
import { isTogether, type PrizePlan } from './plan.ts';
import type { EnteredClaim, GameState } from './state.ts';
import { leadOf } from './tally.ts';

/** The claims that take each prize. Those that tie share it, or wait for the lots. */
export function winnersOf(game: GameState): EnteredClaim[] {
  return game.plan.prizes.flatMap((_, prize) => luckyOf(game, prize) ?? tiedFor(game, prize));
}

/** The claims on a prize that won on the earliest call. */
export function tiedFor({ claims }: GameState, prize: number): readonly EnteredClaim[] {
  return leadOf(claims, prize)?.tied ?? [];
}

/** The claim that took a prize by lot, if one did. */
export function luckyOf(game: GameState, prize: number): EnteredClaim | undefined {
  const tied = tiedFor(game, prize);
  return tied.length > 1 && areLotsDrawn(game, prize) ? luckiestOf(game, tied) : undefined;
}

/** Whether one of a game's claims is among its winners. */
export function isWinning(game: GameState, claim: EnteredClaim): boolean {
  const lucky = luckyOf(game, claim.prize);
  return lucky ? lucky === claim : claim.wonAt === tiedFor(game, claim.prize)[0]?.wonAt;
}

/**
 * The prizes that can be claimed now. Where all are open at once, one that is won stays open to
 * other claims until the next ball, and a second prize for a pattern waits for the first.
 */
export function openPrizesOf(game: GameState): number[] {
  const { plan, called, claims, settled } = game;
  if (!isTogether(plan)) return [game.prize];
  const isGone = (prize: number): boolean => {
    const lead = leadOf(claims, prize);
    return lead !== undefined && (lead.calls < called.length || lead.tied[0]!.order <= settled);
  };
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
  return (drawnAmong(tied).luckiest ??= drawLot());

  function drawLot(): EnteredClaim {
    let byEye = 0;
    const lots = tied.map((claim) =>
      claim.serial
        ? (drawnFor(claim).lot ??= lotOf(drawSeed, words, claim.prize, claim.serial))
        : lotOf(drawSeed, words, claim.prize, --byEye),
    );
    return tied[lots.indexOf(lots.reduce((least, lot) => (lot < least ? lot : least)))]!;
  }
}

/** Each lot is a hash, and every view asks for the luckiest. */
const drawnFor = onceEach<EnteredClaim, { lot?: string }>(() => ({}));
const drawnAmong = onceEach<readonly EnteredClaim[], { luckiest?: EnteredClaim }>(() => ({}));
