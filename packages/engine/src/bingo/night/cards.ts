import type { Seat } from '../../game.ts';
import { parseName, parseWholeNumber } from '../../input.ts';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { formatNumber, quote } from '../../words.ts';
import { parseCardCount } from './config.ts';
import { mergeSerials, parseSerials } from './serials.ts';
import { withGame, type NightState } from './state.ts';

/** The most cards that one guest gets: a whole 90-ball strip. */
export const MAX_CARDS_EACH = 6;

/** Phones' cards count down from the series' last whole strip, and paper ones up from 1. */
const LAST_PHONE_CARD = 9996;

/** `cards 120`: how many cards are printed. */
export function setPrinted(state: NightState, text: string): Result<NightState> {
  const cards = parseCardCount(text);
  if (!cards.ok) return cards;
  const lastSold = state.sold?.at(-1)?.[1] ?? 0;
  if (cards.value > 0 && cards.value < lastSold) {
    return fail('not-printed', `Card ${lastSold} is sold, so at least that many are printed.`);
  }
  return checkPaper(state, cards.value) ?? ok({ ...state, cards: cards.value });
}

/** `sell 1-80, 95` lists the paper cards in play, and `sell` alone puts every one back in. */
export function sell(state: NightState, text: string): Result<NightState> {
  if (text.trim() === '') return ok({ ...state, sold: undefined });
  const sold = parseSerials(text);
  if (!sold.ok) return sold;
  const last = sold.value.at(-1)![1];
  if (state.cards > 0 && last > state.cards) {
    return fail(
      'not-printed',
      `Card ${last} is beyond the ${formatNumber(state.cards)} that are printed.`,
    );
  }
  return checkPaper(state, last) ?? ok({ ...state, sold: sold.value });
}

/** `cards-each 3`: how many cards each guest who joins from now on gets. */
export function setCardsEach(state: NightState, text: string): Result<NightState> {
  const each = parseWholeNumber(text, 'The cards for each guest', 1, MAX_CARDS_EACH);
  return each.ok ? ok({ ...state, cardsEach: each.value }) : each;
}

/** `join Anna`, from the first empty seat: deals a guest cards that nobody else has. */
export function join(state: NightState, text: string): Result<NightState> {
  const { guests, cardsEach, phoneCards, cards, sold, game } = state;
  if (state.locked) return fail('locked', 'The host has locked this room.');
  const name = parseName(text);
  if (!name.ok) return name;
  if (name.value === '') return fail('no-name', 'Give a name to play under.');
  const first = lowestPhoneCard(state) - cardsEach;
  if (first <= Math.max(cards, sold?.at(-1)?.[1] ?? 0))
    return fail('full', 'Every card has been dealt.');
  const serials = Array.from({ length: cardsEach }, (_, index) => first + index);
  return ok({
    ...state,
    guests: [...guests, { name: name.value, serials, joined: [game.number, game.called.length] }],
    phoneCards: mergeSerials([[first, first + cardsEach - 1], ...phoneCards]),
  });
}

/** `remove 3`: takes the guest in that seat out of play, and out of the prize that is open. */
export function remove(state: NightState, text: string): Result<NightState> {
  const seat: Seat = /^\d+$/.test(text) ? Number(text) : 0;
  const guest = state.guests[seat - 1];
  if (!guest || guest.removed) return fail('no-such-guest', `No guest has seat ${quote(text)}.`);
  const guests = state.guests.with(seat - 1, { ...guest, removed: true });
  const held = guests.flatMap(({ serials, removed }) =>
    removed ? [] : [[serials[0]!, serials.at(-1)!] as const],
  );
  const { claims, prize, ended } = state.game;
  const kept = claims.filter(
    (claim) => ended || claim.prize !== prize || !guest.serials.includes(claim.serial!),
  );
  return ok(withGame({ ...state, guests, phoneCards: mergeSerials(held) }, { claims: kept }));
}

function lowestPhoneCard({ guests }: NightState): number {
  return guests.at(-1)?.serials[0] ?? LAST_PHONE_CARD + 1;
}

function checkPaper(state: NightState, last: number): Failure | undefined {
  const lowest = lowestPhoneCard(state);
  if (state.guests.length === 0 || last < lowest) return undefined;
  return fail('on-phones', `The cards from ${lowest} on are on guests' phones.`);
}
