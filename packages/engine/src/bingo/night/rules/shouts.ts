// Claims that wait for the host: until the answers are shown, or in a game with no caller.
import { phrase } from '@parlour/messages';
import { fail, ok, type Failure, type Result } from '../../../result.ts';
import { formatOf } from '../../format-of.ts';
import { standingOf } from '../../tickets/card.ts';
import { dealTicket } from '../../tickets/deal.ts';
import { seriesOfCard } from '../books.ts';
import { hallOf, patternOfPrize } from '../hall.ts';
import { absenceOf, claimsOf, judgeMarks } from '../judging/judge.ts';
import type { ClaimMove, MarksMove } from '../moves.ts';
import { entriesOf, extended, renewed } from '../roll.ts';
import {
  holderOf,
  withGame,
  type Guest,
  type NightState,
  type RefusedShout,
  type Shout,
} from '../state.ts';
import { checkOpen } from './calling.ts';
import { claimByGuest, enterUntimed, refuse } from './claims.ts';

/** A guest's claim is judged at once, unless its verdict would give an answer away. */
export function shout(state: NightState, move: ClaimMove, guest: Guest): Result<NightState> {
  const { hidden, called, shouts } = state.game;
  const hall = hidden > 0 && hallOf(state, []);
  const serials = guest.serials.filter(
    (serial) => hall && (move.serial ?? serial) === serial && !absenceOf(hall, serial),
  );
  if (serials.length === 0) return claimByGuest(state, move, guest);
  const fresh = serials
    .map((serial) => ({ serial, calls: called.length }))
    .filter(({ serial, calls }) => !entriesOf(shouts, [serial]).some((old) => old.calls === calls));
  if (fresh.length === 0) return fail('claimed', phrase('night.shout.waiting'));
  return ok(withGame(state, { shouts: extended(shouts, fresh) }));
}

/** Shows the answers to all that has been asked. */
export function reveal(state: NightState): Result<NightState> {
  if (state.game.hidden === 0) return fail('nothing-hidden', phrase('night.shout.nothing-hidden'));
  return ok(withAnswers(state));
}

/** The night with its answers shown, and each claim that waited judged as of when it was made. */
export function withAnswers(state: NightState): NightState {
  const { called, shouts, plan } = state.game;
  if (plan.noCaller) return state;
  let judged = withGame(state, { hidden: 0, shouts: [] });
  const winners = new Set<Guest>();
  const earliest = earliestWins(state);
  for (const { serial, calls } of shouts) {
    if (calls < earliest.get(serial)!) continue;
    const guest = holderOf(state, serial)!;
    const then = withGame(judged, { called: called.slice(0, calls) });
    const claimed = claimByGuest(then, { verb: 'claim', serial, name: '' }, guest);
    if (!claimed.ok) continue;
    judged = withGame(claimed.value, { called });
    winners.add(guest);
  }
  // One press claims for all of a guest's cards, and may be repeated at the next question.
  const failed = [...new Map(shouts.map((made) => [made.serial, made])).values()].filter(
    ({ serial }) => !winners.has(holderOf(state, serial)!),
  );
  return withGame(judged, { refused: failed.map((made) => refusedNow(state, made)) });
}

/**
 * The call before which each waiting card has no prize's pattern. Guests may claim at every
 * question, and this spares judging all those claims one by one.
 */
function earliestWins(state: NightState): Map<number, number> {
  const hall = hallOf(state, []);
  const patterns = hall.prizes.map((_, prize) => patternOfPrize(hall, prize));
  const earliestOf = (serial: number): number => {
    const ticket = dealTicket(formatOf(hall), seriesOfCard(hall, serial), serial);
    const calls = patterns.map((each) => standingOf(ticket, each, state.game.called).wonAt);
    return Math.min(...calls.map((call) => call ?? Infinity));
  };
  const cards = new Set(state.game.shouts.map(({ serial }) => serial));
  return new Map([...cards].map((serial) => [serial, earliestOf(serial)]));
}

/** With no caller, a guest shows the host what they have marked on a card. */
export function showMarks(state: NightState, move: MarksMove, guest: Guest): Result<NightState> {
  const { serial, marks = [] } = move;
  const { called, shouts, refused } = state.game;
  if (!guest.serials.includes(serial))
    return fail('not-your-move', phrase('night.claim.not-yours', { serial }));
  const refusal = checkUncalled(state);
  if (refusal) return refusal;
  const hall = hallOf(state, [serial]);
  const verdict = judgeMarks(hall, serial, marks);
  if (!verdict.won) return refuse([verdict]);
  const holds = (prize: number): boolean =>
    hall.winners.some((winner) => winner.prize === prize && winner.serial === serial);
  if (claimsOf(hall, verdict).every(({ prize }) => holds(prize)))
    return fail('claimed', phrase('night.claim.counted'));
  const onCard = verdict.card.rows.flat().flatMap(({ number, marked }) => (marked ? number! : []));
  const shown = { serial, calls: called.length, marks: onCard };
  return ok(
    withGame(state, {
      begun: true,
      shouts: renewed(shouts, shown),
      refused: without(refused, serial),
    }),
  );
}

/** The host agrees that what is marked did happen. Those items then count as called. */
export function accept(state: NightState, { serial, marks, name }: MarksMove): Result<NightState> {
  const { called, shouts } = state.game;
  const marked = marks ?? shouts.find((old) => old.serial === serial)?.marks;
  const refusal = checkUncalled(state);
  if (refusal || !marked) return refusal ?? noShout(serial);
  const hall = hallOf(state, [serial]);
  const verdict = judgeMarks(hall, serial, marked);
  if (!verdict.won) return refuse([verdict]);
  const happened = verdict.card.rows
    .flat()
    .flatMap(({ number, winning }) => (winning && number ? number : []));
  const noted = withGame(
    { ...state, shown: undefined, interval: undefined },
    {
      called: [...new Set([...called, ...happened])],
      begun: true,
      byHand: true,
      shouts: without(shouts, serial),
    },
  );
  return ok(enterUntimed(noted, hall, claimsOf(hall, verdict), name));
}

export function decline(state: NightState, serial: number): Result<NightState> {
  const { shouts, refused } = state.game;
  const declined = shouts.find((old) => old.serial === serial);
  if (!declined) return noShout(serial);
  const change = {
    shouts: shouts.filter((old) => old !== declined),
    refused: [...refused, refusedNow(state, declined)],
  };
  return checkUncalled(state) ?? ok(withGame(state, change));
}

function refusedNow({ game }: NightState, made: Shout): RefusedShout {
  return { ...made, prize: game.prize, refusedAt: game.called.length };
}

function without<Made extends Shout>(shouts: readonly Made[], serial: number): readonly Made[] {
  const isThere = entriesOf(shouts, [serial]).length > 0;
  return isThere ? shouts.filter((old) => old.serial !== serial) : shouts;
}

function checkUncalled({ game }: NightState): Failure | undefined {
  return game.plan.noCaller
    ? checkOpen(game)
    : fail('has-caller', phrase('night.shout.has-caller'));
}

function noShout(serial: number): Failure {
  return fail('no-shout', phrase('night.shout.none', { serial }));
}
