import { phrase } from '@parlour/messages';
import { fail, ok, type Result } from '../../../result.ts';
import { listSerials } from '../../tickets/serials.ts';
import { hallOf, nameOfHolder, type Hall } from '../hall.ts';
import {
  absenceOf,
  checkNotBeaten,
  claimsOf,
  isAhead,
  isSameWin,
  judgeClaim,
} from '../judging/judge.ts';
import { holdingOf, isSameShare } from '../judging/pairs.ts';
import { describeVerdict, type Verdict } from '../judging/verdict.ts';
import type { AwardMove, ClaimMove, WithdrawMove } from '../moves.ts';
import { entriesOf } from '../roll.ts';
import { announceClaim, cardsOfClaim, withGame } from '../state.ts';
import type { Claim, EnteredClaim, Guest, NightState, Shown } from '../state.ts';
import { leadOf, withMoreClaims } from '../tally.ts';
import { isWinning, openPrizesOf, tiedFor, undrawnOf, winnersOf } from '../winners.ts';
import { checkAnswered, checkCaller, checkOpen } from './calling.ts';

/** Wins checked by eye have no other limit, and a room sends each one to every guest. */
const MOST_AWARDS = 100;

/** The host or a helper enters a card for the open prizes. Entering it again changes the name. */
export function claimByHost(state: NightState, move: ClaimMove): Result<NightState> {
  const { serial, partner, name, isVersion1 } = move;
  if (serial === undefined) return fail('out-of-range', phrase('night.claim.no-serial'));
  const uncalled = checkCaller(state.game);
  if (uncalled) return uncalled;
  const hall = (isVersion1 ? hallOfVersion1 : hallOf)(state, [serial, partner ?? serial]);
  const verdict = judgeClaim(hall, serial, partner);
  if (!verdict.won) return refuse([verdict]);
  const earlier = entriesOf(state.game.claims, [serial]).at(-1);
  const named = name || (earlier?.name ?? nameOfHolder(state, serial));
  return ok(enter(state, hall, move, claimsOf(hall, verdict), named));
}

/** A guest presses Bingo for all their cards, or with a serial for one of them. */
export function claimByGuest(state: NightState, move: ClaimMove, guest: Guest): Result<NightState> {
  const serials = guest.serials.filter((serial) => (move.serial ?? serial) === serial);
  if (serials.length === 0)
    return fail('not-your-move', phrase('night.claim.not-yours', { serial: move.serial! }));
  const uncalled = checkCaller(state.game);
  if (uncalled) return uncalled;
  const hall = (move.isVersion1 ? hallOfVersion1 : hallOf)(state, serials);
  const open = openPrizesOf(state.game);
  const counted = entriesOf(state.game.claims, serials).filter(
    ({ prize, serial }) => open.includes(prize) && serials.includes(serial!),
  );
  const verdicts = serials.map((serial) => judgeClaim(hall, serial));
  const fresh = verdicts
    .flatMap((verdict) => claimsOf(hall, verdict))
    .filter((claim) => !counted.some((old) => isSameShare(hall, claim, old)));
  if (fresh.length > 0) return ok(enter(state, hall, move, fresh, guest.name));
  return counted.length > 0 ? fail('claimed', phrase('night.claim.counted')) : refuse(verdicts);
}

/** Enters claims that no call can put in order, so that all those for one prize share it. */
export function enterUntimed(
  state: NightState,
  hall: Hall,
  claims: readonly Claim[],
  name?: string,
): NightState {
  const tied = claims.map((claim) => ({ ...claim, wonAt: untimedCall(state, claim.prize) }));
  return enter(state, hall, {}, tied, name || nameOfHolder(state, claims[0]!.serial!));
}

function untimedCall({ game }: NightState, prize: number): number {
  return tiedFor(game, prize)[0]?.wonAt ?? Math.max(game.called.length, 1);
}

/** Records a win on a card from elsewhere, which the host has checked by eye. */
export function award(state: NightState, { prize: wanted, name }: AwardMove): Result<NightState> {
  const { called, claims, plan } = state.game;
  if (called.length === 0 && !plan.noCaller) return fail('not-won', phrase('night.no-ball-yet'));
  if (claims.filter(({ serial }) => serial === undefined).length >= MOST_AWARDS)
    return fail('full', phrase('night.claim.too-many-by-eye', { most: MOST_AWARDS }));
  const open = openPrizesOf(state.game);
  if (wanted === undefined && open.length > 1)
    return fail('which-prize', phrase('night.claim.which-prize', { example: 'award-prize 2' }));
  const prize = wanted === undefined ? open[0] : open.find((index) => index === wanted - 1);
  if (prize === undefined) return fail('not-won', phrase('night.claim.not-open'));
  const wonAt = plan.noCaller ? untimedCall(state, prize) : called.length;
  const claim = { prize, ...(name && { name }), wonAt };
  const refusal =
    checkOpen(state.game) ?? checkAnswered(state.game) ?? checkNotBeaten(hallOf(state, []), claim);
  return refusal ?? ok(withClaims(withGame(state, { begun: true }), claims, [claim]));
}

/** Strikes out a winner of this game, counted from 1. */
export function withdraw(
  state: NightState,
  { winner, isVersion1 }: WithdrawMove,
): Result<NightState> {
  const { game } = state;
  const winners = winnersOf(game);
  const struck = winners[winner - 1];
  if (!struck) return fail('no-such-winner', phrase('night.no-such-winner', { winner }));
  const others = game.claims.filter((claim) => claim !== struck);
  const claims = isVersion1 ? others : contenders(state, others);
  const lotsDrawn = game.lotsDrawn.filter((prize) => prize !== struck.prize);
  const withdrawn = [...game.withdrawn, announceClaim(struck)];
  return checkOpen(game) ?? ok(withGame(state, { claims, lotsDrawn, withdrawn }));
}

/** Settles the ties that wait for it. */
export function drawLots(state: NightState): Result<NightState> {
  const undrawn = undrawnOf(state.game);
  if (undrawn.length === 0) return fail('no-tie', phrase('night.claim.no-tie'));
  return ok(
    withGame({ ...state, shown: undefined }, { lotsDrawn: [...state.game.lotsDrawn, ...undrawn] }),
  );
}

/** The claims that may yet hold a prize. One that holds none needs its card to be still in play. */
export function contenders(state: NightState, claims: readonly EnteredClaim[]): EnteredClaim[] {
  const [hall, winners] = [hallOf(state, []), new Set(winnersOf(state.game))];
  return claims.filter(
    (claim) => winners.has(claim) || !cardsOfClaim(claim).some((serial) => absenceOf(hall, serial)),
  );
}

export function show(state: NightState, shown: Shown | undefined): Result<NightState> {
  return checkOpen(state.game) ?? ok({ ...state, shown });
}

/** Fails with the verdict on the nearest card. */
export function refuse(verdicts: readonly Verdict[]): Result<never> {
  const nearest = verdicts.reduce((best, next) => (isAhead(next, best) ? next : best));
  return fail('not-won', describeVerdict(nearest));
}

function enter(
  state: NightState,
  hall: Hall,
  { isVersion1 }: Pick<ClaimMove, 'isVersion1'>,
  claims: readonly Claim[],
  name: string | undefined,
): NightState {
  // Of one holder's pairs, the earliest stands for all.
  const byCall = claims.toSorted((one, other) => one.wonAt - other.wonAt);
  const won = claims
    .filter((claim) => byCall.find((first) => isSameShare(hall, first, claim)) === claim)
    .map((claim) => ({ ...claim, ...(name && { name }) }));
  // A claim that was beaten for one house must not come back once the card has taken the other.
  const isReplaced = (old: Claim, claim: Claim): boolean =>
    old.prize === claim.prize
      ? isSameShare(hall, claim, old)
      : !isVersion1 && isSameWin(hall, old, claim);
  const { claims: all } = state.game;
  const held = won.flatMap((claim) => [
    ...cardsOfClaim(claim),
    ...listSerials(holdingOf(hall, claim.serial!) ?? []),
  ]);
  const replaced = entriesOf(all, held).filter((old) =>
    won.some((claim) => isReplaced(old, claim)),
  );
  const others = replaced.length > 0 ? all.filter((old) => !replaced.includes(old)) : all;
  return withClaims(state, others, won);
}

/** A card stays on the projector only if it is among the winners. */
function withClaims(
  state: NightState,
  kept: readonly EnteredClaim[],
  fresh: readonly Claim[],
): NightState {
  const { called, claims, voided, settled } = state.game;
  const last = Math.max(claims.at(-1)?.order ?? 0, voided.at(-1)?.order ?? 0, settled);
  const made = fresh.map((claim, at) => ({
    ...claim,
    calls: called.length,
    order: last + at + 1,
    // The first claim fixes a share of the sales, which is then being paid.
    sales: leadOf(claims, claim.prize)?.sales ?? state.sales,
  }));
  const entered = withGame(state, {
    claims: withMoreClaims(kept, made),
    voided: voided.filter(
      (old) => !fresh.some(({ prize, serial }) => prize === old.prize && serial === old.serial),
    ),
  });
  const { shown, game } = entered;
  const open = openPrizesOf(game);
  const stays =
    shown &&
    entriesOf(game.claims, [shown.serial]).some(
      (claim) => open.includes(claim.prize) && isWinning(game, claim),
    );
  return stays ? entered : { ...entered, shown: undefined };
}

/** Version 1 let any card win while the paper ones were unknown, and overlooked later prizes. */
function hallOfVersion1(state: NightState, cards: readonly number[]): Hall {
  const hall = hallOf({ ...state, guests: [] }, cards);
  return { ...hall, winners: hall.winners.filter(({ prize }) => prize <= hall.prize) };
}
