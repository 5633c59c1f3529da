import type { Card } from '@parlour/engine/bingo/card';
import { judgeClaim } from '@parlour/engine/bingo/night/judge';
import { guestCards, toggleDaub, type Daubs } from '@parlour/engine/bingo/night/phone';
import type { NightView } from '@parlour/engine/bingo/night/view';
import { fail, ok, type Result } from '@parlour/engine/result';
import { quote } from '@parlour/engine/words';
import type { Pocket } from '@parlour/rooms/client/pocket';

/** One of a guest's cards. */
export interface HeldCard {
  readonly serial: number;
  readonly card: Card;
}

/** What a guest who has been removed is told. */
export const REMOVED = 'The host has removed you from this room.';

/** A guest's cards, marked in the way that they have chosen. */
export function handOf(view: NightView, { byHand, daubs }: Pocket): HeldCard[] {
  return guestCards(view, byHand ? daubs : undefined);
}

/** Whether a number is on a card. */
export function holds({ card }: HeldCard, number: number): boolean {
  return card.rows.flat().some((cell) => cell.number === number);
}

/** Marks a typed number on every card that holds it, or takes those marks off again. */
export function daub(view: NightView, daubs: Daubs, typed: string): Result<Daubs> {
  const number = Number(typed);
  const holding = guestCards(view).filter((held) => holds(held, number));
  if (holding.length === 0) return fail('not-on-card', `${quote(typed)} is on none of your cards.`);
  return ok(holding.reduce((all, { serial }) => toggleDaub(all, view.game, serial, number), daubs));
}

/** Whether a card is complete as it is marked, and not too late for the open prize. */
export function isClaimable(view: NightView, { serial, card }: HeldCard): boolean {
  return card.prizes[0]!.won && judgeClaim(view, serial).won;
}

/** Whether the guest has the open prize, or a share of it. */
export function hasWon({ winners, prize, you }: NightView): boolean {
  return winners.some((winner) => winner.prize === prize && you?.serials.includes(winner.serial!));
}
