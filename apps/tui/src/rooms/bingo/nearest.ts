import type { HeldCard } from '@parlour/client/internal/rooms';
import { toGo, type Card } from '@parlour/engine/internal/bingo';

/** How a card stands on the open prize that it has won, or else is closest to. */
export function nearestPrize({ card }: HeldCard): Card['prizes'][number] {
  return card.prizes.reduce((best, next) => (toGo(next) < toGo(best) ? next : best));
}

/** The place in a hand of the card that is closest to a prize. */
export function nearestCard(hand: readonly HeldCard[]): number {
  const needs = hand.map((held) => toGo(nearestPrize(held)));
  return needs.indexOf(Math.min(...needs));
}
