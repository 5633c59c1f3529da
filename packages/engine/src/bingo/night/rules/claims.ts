import { phrase } from '@parlour/messages';
import { fail, ok, type Result } from '../../../result.ts';
import { checkOpen } from './calling.ts';
import { hallOf, type Hall } from '../hall.ts';
import { absenceOf, checkNotBeaten, isSameWin, judgeClaim } from '../judging/judge.ts';
import { describeVerdict } from '../judging/verdict.ts';
import type { ClaimMove, WithdrawMove } from '../moves.ts';
import { winnersOf, withGame } from '../state.ts';
import type { Claim, EnteredClaim, Guest, NightState } from '../state.ts';

/** Wins checked by eye have no other limit, and a room sends each one to every guest. */
const MOST_AWARDS = 100;

/** The host enters a card for the open prize. Entering it again changes the name. */
export function claimByHost(state: NightState, move: ClaimMove): Result<NightState> {
  const { serial, name } = move;
  if (serial === undefined) return fail('out-of-range', phrase('night.claim.no-serial'));
  const holder = state.guests.find(({ serials }) => serials.includes(serial));
  const earlier = state.game.claims.findLast((claim) => claim.serial === serial);
  return enter(state, move, [serial], name || (earlier?.name ?? holder?.name));
}

/** A guest presses Bingo for all their cards, or with a serial for one of them. */
export function claimByGuest(state: NightState, move: ClaimMove, guest: Guest): Result<NightState> {
  const serials = guest.serials.filter((serial) => (move.serial ?? serial) === serial);
  if (serials.length === 0)
    return fail('not-your-move', phrase('night.claim.not-yours', { serial: move.serial! }));
  const { claims, prize } = state.game;
  const fresh = serials.filter(
    (serial) => !claims.some((old) => old.prize === prize && old.serial === serial),
  );
  const entered = fresh.length > 0 ? enter(state, move, fresh, guest.name) : undefined;
  if (entered && (entered.ok || fresh.length === serials.length)) return entered;
  return fail('claimed', phrase('night.claim.counted'));
}

/** Records a win on a card from elsewhere, which the host has checked by eye. */
export function award(state: NightState, name: string): Result<NightState> {
  const { prize, called, claims } = state.game;
  if (called.length === 0) return fail('not-won', phrase('night.no-ball-yet'));
  if (claims.filter(({ serial }) => serial === undefined).length >= MOST_AWARDS)
    return fail('full', phrase('night.claim.too-many-by-eye', { most: MOST_AWARDS }));
  const claim = { prize, ...(name && { name }), wonAt: called.length };
  const refusal = checkOpen(state.game) ?? checkNotBeaten(hallOf(state), claim.wonAt);
  return refusal ?? ok(withClaims(state, claims, [claim]));
}

/** Strikes out a winner of this game, counted from 1. */
export function withdraw(
  state: NightState,
  { winner, isVersion1 }: WithdrawMove,
): Result<NightState> {
  const winners = winnersOf(state.game);
  const struck = winners[winner - 1];
  if (!struck) return fail('no-such-winner', phrase('night.no-such-winner', { winner }));
  const others = state.game.claims.filter((claim) => claim !== struck);
  const claims = isVersion1 ? others : contenders(state, others);
  return checkOpen(state.game) ?? ok(withGame(state, { claims }));
}

/** The claims that may yet hold a prize. One that holds none needs its card to be still in play. */
export function contenders(state: NightState, claims: readonly EnteredClaim[]): EnteredClaim[] {
  const [hall, winners] = [hallOf(state), winnersOf(state.game)];
  return claims.filter(
    (claim) => winners.includes(claim) || !claim.serial || !absenceOf(hall, claim.serial),
  );
}

export function show(state: NightState, serial: number | undefined): Result<NightState> {
  return checkOpen(state.game) ?? ok({ ...state, shown: serial });
}

/** Enters the cards that win. If none does, it fails with the verdict on the nearest. */
function enter(
  state: NightState,
  { isVersion1 }: ClaimMove,
  serials: readonly number[],
  name?: string,
): Result<NightState> {
  const { prize, plan, claims } = state.game;
  const hall = isVersion1 ? hallOfVersion1(state) : hallOf(state);
  const verdicts = serials.map((serial) => judgeClaim(hall, serial));
  const won = verdicts
    .filter(({ won }) => won)
    .map(({ serial, wonAt }): Claim => ({ prize, serial, ...(name && { name }), wonAt: wonAt! }));
  const nearest = verdicts.reduce((best, next) =>
    next.needs.length < best.needs.length ? next : best,
  );
  if (won.length === 0) return fail('not-won', describeVerdict(nearest));
  // A claim that was beaten for one house must not come back once the card has taken the other.
  const isReplaced = (old: Claim, claim: Claim): boolean =>
    old.prize === prize ? old.serial === claim.serial : !isVersion1 && isSameWin(plan, old, claim);
  const others = claims.filter((old) => !won.some((claim) => isReplaced(old, claim)));
  return ok(withClaims(state, others, won));
}

/** A card stays on the projector only if it is among the winners. */
function withClaims(
  state: NightState,
  kept: readonly EnteredClaim[],
  fresh: readonly Claim[],
): NightState {
  const { called, claims, voided } = state.game;
  const last = Math.max(claims.at(-1)?.order ?? 0, voided.at(-1)?.order ?? 0);
  const calls = called.length;
  const entered = withGame(state, {
    claims: [...kept, ...fresh.map((claim, at) => ({ ...claim, calls, order: last + at + 1 }))],
    voided: voided.filter(
      (old) => !fresh.some(({ prize, serial }) => prize === old.prize && serial === old.serial),
    ),
  });
  const { shown, game } = entered;
  const stays = winnersOf(game).some(
    ({ prize, serial }) => prize === game.prize && serial === shown,
  );
  return stays ? entered : { ...entered, shown: undefined };
}

/** Version 1 let any card win while the paper ones were unknown, and overlooked later prizes. */
function hallOfVersion1(state: NightState): Hall {
  const hall = hallOf({ ...state, guests: [] });
  return { ...hall, winners: hall.winners.filter(({ prize }) => prize <= hall.prize) };
}
