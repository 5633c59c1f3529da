import type { Seat } from '../../game.ts';
import { parseName } from '../../input.ts';
import { all, fail, ok, type Result } from '../../result.ts';
import { quote } from '../../words.ts';
import { checkOpen } from './calling.ts';
import { hallOf } from './hall.ts';
import { checkNotBeaten, judgeClaim } from './judge.ts';
import { parseSerial } from './serials.ts';
import { winnersOf, withGame, type Claim, type Guest, type NightState } from './state.ts';

/** Nothing else bounds the wins that have no serial, and a room sends each to every guest. */
const MOST_AWARDS = 100;

/** `claim 17 Anna`: the host enters a card for the open prize. Entering it again changes the name. */
export function claimByHost(state: NightState, text: string): Result<NightState> {
  const [written = '', ...words] = text.split(' ');
  const read = all({ serial: parseSerial(written), name: parseName(words.join(' ')) });
  if (!read.ok) return read;
  const { serial, name } = read.value;
  const holder = state.guests.find(({ serials }) => serials.includes(serial));
  const earlier = state.game.claims.findLast((claim) => claim.serial === serial);
  return enter(state, [serial], name || (earlier?.name ?? holder?.name), holder);
}

/** `claim`: a guest presses Bingo for all their cards, or with a serial for one of them. */
export function claimByGuest(state: NightState, text: string, seat: Seat): Result<NightState> {
  const guest = state.guests[seat - 1]!;
  const serials = guest.serials.filter((serial) => text === '' || text === String(serial));
  if (serials.length === 0) return fail('not-your-move', `Card ${quote(text)} is not yours.`);
  const { claims, prize } = state.game;
  const fresh = serials.filter(
    (serial) => !claims.some((old) => old.prize === prize && old.serial === serial),
  );
  const entered = fresh.length > 0 ? enter(state, fresh, guest.name, guest) : undefined;
  if (entered && (entered.ok || fresh.length === serials.length)) return entered;
  return fail('claimed', 'Your Bingo has already been counted.');
}

/** `award Anna`: a win on a card from elsewhere, which the host has checked by eye. */
export function award(state: NightState, text: string): Result<NightState> {
  const { prize, called, claims } = state.game;
  const name = parseName(text);
  if (!name.ok) return name;
  if (called.length === 0) return fail('not-won', 'No ball has been called yet.');
  if (claims.filter(({ serial }) => serial === undefined).length >= MOST_AWARDS)
    return fail('full', `A game has up to ${MOST_AWARDS} winners checked by eye.`);
  const claim = { prize, ...(name.value && { name: name.value }), wonAt: called.length };
  const refusal = checkOpen(state.game) ?? checkNotBeaten(hallOf(state), claim.wonAt);
  return refusal ?? ok(withGame(state, { claims: [...claims, claim] }));
}

/** `withdraw 2`: strikes out a winner of this game, counted from 1. */
export function withdraw(state: NightState, text: string): Result<NightState> {
  const struck = winnersOf(state.game).find((_, index) => String(index + 1) === text);
  if (!struck) return fail('no-such-winner', `This game has no winner ${quote(text)}.`);
  const claims = state.game.claims.filter((claim) => claim !== struck);
  return checkOpen(state.game) ?? ok(withGame(state, { claims }));
}

/** `show 17` puts a card on the projector, and `show` alone takes it off. */
export function show(state: NightState, text: string): Result<NightState> {
  const serial = text === '' ? ok(undefined) : parseSerial(text);
  return serial.ok ? (checkOpen(state.game) ?? ok({ ...state, shown: serial.value })) : serial;
}

/** Enters the cards that win. If none does, it fails with the verdict on the nearest. */
function enter(
  state: NightState,
  serials: readonly number[],
  name?: string,
  holder?: Guest,
): Result<NightState> {
  const { prize, number, claims } = state.game;
  const hall = hallOf(state);
  // Or a guest could join again and again until dealt a card that is complete.
  const dealtAt = holder?.joined[0] === number ? Math.min(holder.joined[1], hall.called.length) : 0;
  const verdicts = serials.map((serial) => judgeClaim(hall, serial, dealtAt));
  const won = verdicts
    .filter(({ won }) => won)
    .map(({ serial, wonAt }): Claim => ({ prize, serial, ...(name && { name }), wonAt: wonAt! }));
  const nearest = verdicts.reduce((best, next) =>
    next.needs.length < best.needs.length ? next : best,
  );
  if (won.length === 0) return fail('not-won', nearest.message);
  const others = claims.filter(
    (old) => old.prize !== prize || won.every(({ serial }) => serial !== old.serial),
  );
  return ok(withGame(state, { claims: [...others, ...won] }));
}
