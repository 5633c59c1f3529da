import { phrase } from '@parlour/messages';
import type { Seat } from '../../../game.ts';
import { fail, ok, type Failure, type Result } from '../../../result.ts';
import { type JoinMove, type RemoveMove } from '../moves.ts';
import { MAX_SERIES } from '../../tickets/deal.ts';
import { extended } from '../roll.ts';
import { hasSerial, mergeSerials, withoutSerials } from '../../tickets/serials.ts';
import {
  countPrinted,
  LAST_PHONE_CARD,
  lowestPhoneCard,
  serialsOf,
  withGame,
  type LateCards,
  type NightState,
} from '../state.ts';
import { openPrizesOf } from '../winners.ts';
import { contenders } from './claims.ts';

/**
 * Deals a guest cards that nobody else has. In mid-game they wait for the next one, or anyone
 * could join again and again until dealt a card that is nearly complete.
 */
export function join(state: NightState, { name, isVersion1 }: JoinMove): Result<NightState> {
  const { guests, cardsEach, phoneCards, game } = state;
  if (state.locked) return fail('locked', phrase('night.join.locked'));
  if (name === '') return fail('no-name', phrase('night.join.no-name'));
  const last = lastFreeCard(state);
  if (last === undefined) return fail('full', phrase('night.join.no-cards'));
  const first = last - cardsEach + 1;
  const calls = game.called.length;
  const serials = Array.from({ length: cardsEach }, (_, index) => first + index);
  const seated: NightState = {
    ...state,
    guests: extended(guests, [{ name, serials, joined: [game.number, calls] }]),
    players: state.players + 1,
    phoneCards: mergeSerials([[first, last], ...phoneCards]),
  };
  if (!game.begun || game.ended) return ok(seated);
  return ok(
    withGame(seated, {
      late: withLateCards(game.late, { first, last, calls }),
      // Version 1 let every late card play.
      waiting: isVersion1 ? game.waiting : mergeSerials([[first, last], ...game.waiting]),
    }),
  );
}

/** Where the next guest's cards end. The few above the last whole strip go when no others are left. */
function lastFreeCard(state: NightState): number | undefined {
  const { guests, cardsEach, sold } = state;
  const lowest = lowestPhoneCard(state);
  const below = (lowest ?? LAST_PHONE_CARD + 1) - 1;
  if (below - cardsEach >= Math.max(countPrinted(state), sold?.at(-1)?.[1] ?? 0)) return below;
  const spare = guests.findLast(({ serials }) => serials[0]! > LAST_PHONE_CARD);
  const above = (spare?.serials[0] ?? MAX_SERIES + 1) - 1;
  return lowest && above - cardsEach >= LAST_PHONE_CARD ? above : undefined;
}

/** Lets the cards of a guest who came late, or of all who did, play in this game. */
export function admit(state: NightState, seat: Seat | 'all'): Result<NightState> {
  const { waiting } = state.game;
  if (seat === 'all') return ok(withGame(state, { waiting: [] }));
  const guest = state.guests[seat - 1];
  if (!guest || guest.removed) return noSuchGuest(seat);
  if (!hasSerial(waiting, guest.serials[0]!))
    return fail('not-waiting', phrase('night.not-waiting', { name: guest.name }));
  return ok(withGame(state, { waiting: withoutSerials(waiting, serialsOf(guest)) }));
}

/** Takes a guest out of play, and out of the prizes that are open. */
export function remove(state: NightState, { seat, isVersion1 }: RemoveMove): Result<NightState> {
  const guest = state.guests[seat - 1];
  if (!guest || guest.removed) return noSuchGuest(seat);
  const guests = state.guests.with(seat - 1, { ...guest, removed: true });
  const phoneCards = withoutSerials(state.phoneCards, serialsOf(guest));
  const { ended, waiting } = state.game;
  // In version 1, a beaten card could inherit the prize although it had left play.
  const claims = isVersion1 || ended ? state.game.claims : contenders(state, state.game.claims);
  const open = ended ? [] : openPrizesOf(state.game);
  return ok(
    withGame(
      { ...state, guests, players: state.players - 1, phoneCards },
      {
        claims: claims.filter(
          (claim) => !open.includes(claim.prize) || !guest.serials.includes(claim.serial!),
        ),
        waiting: withoutSerials(waiting, serialsOf(guest)),
        shouts: state.game.shouts.filter(({ serial }) => !guest.serials.includes(serial)),
      },
    ),
  );
}

/** Those who join on one call share an entry, which keeps the audience's view small. */
function withLateCards(late: readonly LateCards[], dealt: LateCards): LateCards[] {
  const before = late.at(-1);
  return before?.calls === dealt.calls && before.first === dealt.last + 1
    ? late.with(-1, { ...before, first: dealt.first })
    : [...late, dealt];
}

function noSuchGuest(seat: Seat): Failure {
  return fail('no-such-guest', phrase('night.no-such-guest', { seat }));
}
