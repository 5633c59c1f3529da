import { phrase } from '@parlour/messages';
import { fail, type Failure } from '../../../result.ts';
import { toGo, type Card } from '../../tickets/card.ts';
import { hasSerial, listSerials } from '../../tickets/serials.ts';
import { seriesOfCard } from '../books.ts';
import { countWinners, winnersOfPrize, type Hall } from '../hall.ts';
import type { GamePlan } from '../plan.ts';
import { cardsOfClaim, type Claim } from '../state.ts';
import { isAlike } from '../winners.ts';
import { areApart, holdingOf, isSameShare, type Holders } from './pairs.ts';
import { verdictOf, type Objection, type PrizeVerdict, type Verdict } from './verdict.ts';
import { verifyCard } from './verify.ts';

/**
 * Whether a card takes an open prize, or a share of one. Every screen and every move asks this. A
 * card is judged by the call on which it won, so one that was complete earlier beats one that was
 * claimed first. `partner` is a second card, if a prize needs two and their holder is not known.
 */
export function judgeClaim(hall: Hall & Holders, serial: number, partner?: number): Verdict {
  if (!hall.open) return judgePrize(hall, hall.prize, serial, partner);
  const judged = (hall.open.length > 0 ? hall.open : [hall.prize]).map((prize) => ({
    prize,
    verdict: judgePrize(hall, prize, serial, partner),
  }));
  const prizes = judged.map(({ prize, verdict: { card, message, ...findings } }): PrizeVerdict => ({
    ...findings,
    prize,
    pattern: hall.prizes[prize]!.pattern,
  }));
  const won = judged.map(({ verdict }) => verdict).filter(({ won }) => won);
  const best = judged.reduce((one, other) => (isAhead(other.verdict, one.verdict) ? other : one));
  const card = won.reduce((lit, { card }) => withWinningCells(lit, card), best.verdict.card);
  return verdictOf({ ...best.verdict, card, prize: best.prize, prizes });
}

/** With no caller: whether these marks, if they are true, give a card an open prize. */
export function judgeMarks(hall: Hall, serial: number, marks: readonly number[]): Verdict {
  const verdict = judgeClaim(
    { ...hall, called: marks, winners: [], late: [], lastBall: false },
    serial,
  );
  return verdictOf({ ...verdict, isUncalled: true });
}

/** The claims that awarding a card would enter. */
export function claimsOf(hall: Hall, verdict: Verdict): Claim[] {
  const judged = verdict.prizes ?? [{ ...verdict, prize: hall.prize }];
  return judged.filter(({ won }) => won).map((won) => claimOf(won.prize, won));
}

/** Those of them that do not yet hold their prize. */
export function unawardedOf(hall: Hall & Holders, verdict: Verdict): Claim[] {
  return claimsOf(hall, verdict).filter(
    (claim) => !hall.winners.some((winner) => isSameShare(hall, claim, winner)),
  );
}

export function isAhead(one: Verdict, other: Verdict): boolean {
  return one.won === other.won ? toGo(one) < toGo(other) : one.won;
}

export function judgePrize(
  hall: Hall & Holders,
  prize: number,
  serial: number,
  partner?: number,
): Verdict {
  const { status, game, outdrawn } = hall;
  const verdict = hall.prizes[prize]!.twoCards
    ? verifyPair(hall, prize, serial, partner)
    : verify(hall, prize, serial);
  const refuse = (objection: Objection): Verdict => objectTo(verdict, objection);
  const absence = absenceOf(hall, serial);
  if (absence) return refuse(absence);
  if (hall.asked) return refuse({ why: 'unanswered' });
  if (!verdict.won) return verdict;
  const claim = claimOf(prize, verdict);
  if (status === 'ended') return refuse({ why: 'ended', game });
  if (hall.open && !hall.open.includes(prize)) return refuse({ why: 'gone' });
  if (claim.wonAt <= callsBeforeDeal(hall, serial)) return refuse({ why: 'dealt-complete' });
  if (hall.winners.some((paid) => paid.prize !== prize && isSameWin(hall, paid, claim)))
    return refuse({ why: 'paid' });
  // A pair that is made of two others' cards would take the place of both.
  if (claim.partner && hall.winners.filter((paid) => isSameShare(hall, claim, paid)).length > 1)
    return refuse({ why: 'paid' });
  if (outdrawn?.some((lost) => isSameShare(hall, claim, lost))) return refuse({ why: 'outdrawn' });
  const earlier = earlierWin(hall, claim);
  if (earlier) return refuse({ why: 'beaten', call: earlier.wonAt });
  const displaced = winnersOfPrize(hall, prize).filter(({ wonAt }) => wonAt > claim.wonAt);
  if (displaced.length === 0) return verdict;
  const count = hall.ties && countWinners(hall, prize);
  const unlisted = count && count > displaced.length && { displacedCount: count };
  return verdictOf({ ...verdict, displaces: true, displaced, ...unlisted });
}

/** Whether two claims are for one win. A pattern may be played for twice, as a second house. */
export function isSameWin({ prizes }: Pick<GamePlan, 'prizes'>, one: Claim, other: Claim): boolean {
  const isSameCard = one.partner
    ? cardsOfClaim(one).some((serial) => cardsOfClaim(other).includes(serial))
    : one.serial === other.serial && one.wonAt === other.wonAt;
  return isSameCard && isAlike(prizes[one.prize]!, prizes[other.prize]!);
}

/** Why a win on this call is too late for its prize, if it is. */
export function checkNotBeaten(hall: Hall, claim: Claim): Failure | undefined {
  const earlier = earlierWin(hall, claim);
  return earlier && fail('not-won', phrase('night.claim.beaten', { call: earlier.wonAt }));
}

/** Why a card is not playing in this game, if it is not. */
export function absenceOf(hall: Hall, serial: number): Objection | undefined {
  const { paperCards, phoneCards, waiting, unpaid = [], phonesFrom = Infinity } = hall;
  if (hasSerial(unpaid, serial)) return { why: 'unpaid' };
  if (hasSerial(waiting, serial)) return { why: 'waiting' };
  const isOnPaper = paperCards ? hasSerial(paperCards, serial) : serial < phonesFrom;
  if (isOnPaper || hasSerial(phoneCards, serial)) return undefined;
  const isUncounted = paperCards?.length === 0 && serial < phonesFrom;
  return { why: isUncounted ? 'none-sold' : 'not-in-play' };
}

function verify(hall: Hall, prize: number, serial: number, lastBall = hall.lastBall): Verdict {
  const { format, deck, called, prizes } = hall;
  const series = seriesOfCard(hall, serial);
  return verifyCard(
    { format, deck, series, pattern: prizes[prize]!.pattern, called, lastBall },
    serial,
  );
}

/** A pair wins on the call that completes its second card. Only that one needs the last ball. */
function verifyPair(
  hall: Hall & Holders,
  prize: number,
  serial: number,
  given: number | undefined,
): Verdict {
  const own = verify(hall, prize, serial, false);
  if (!own.won) return own;
  const absent = given && absenceOf(hall, given);
  if (given && (absent || areApart(hall, serial, given)))
    return objectTo(own, { why: absent ? 'partner-not-in-play' : 'other-holder', partner: given });
  const others = (given ? [given] : listSerials(holdingOf(hall, serial) ?? []))
    .filter((other) => other !== serial)
    .map((other) => verify(hall, prize, other, false));
  if (others.length === 0) return objectTo(own, { why: 'needs-partner' });
  const complete = others.filter(({ won }) => won).sort((a, b) => a.wonAt! - b.wonAt!);
  if (complete.length === 0) {
    const nearest = others.reduce((best, next) => (isAhead(next, best) ? next : best));
    return objectTo(own, { why: 'partner-short', partner: nearest.serial });
  }
  const isInTime = (card: Verdict): boolean => verify(hall, prize, card.serial).won;
  const mate = isInTime(own) ? complete[0] : complete.find(isInTime);
  const { serial: partner, wonAt: mateWonAt } = mate ?? complete[0]!;
  const wonAt = mate && hall.lastBall ? hall.called.length : Math.max(own.wonAt!, mateWonAt!);
  const ball = hall.called[wonAt - 1]!;
  const face = hall.deck?.items[ball - 1]!.face;
  return verdictOf({ ...own, won: Boolean(mate), partner, wonAt, ball, ...(face && { face }) });
}

/** Either card of a pair gives the same claim. */
function claimOf(
  prize: number,
  { serial, partner, wonAt }: Pick<Verdict, 'serial' | 'partner' | 'wonAt'>,
): Claim {
  const cards = partner
    ? { serial: Math.min(serial, partner), partner: Math.max(serial, partner) }
    : { serial };
  return { prize, ...cards, wonAt: wonAt! };
}

function objectTo(verdict: Verdict, objection: Objection): Verdict {
  return verdictOf({ ...verdict, won: false, objection });
}

function earlierWin({ winners }: Hall, { prize, wonAt }: Claim): Claim | undefined {
  return winners.find((winner) => winner.prize === prize && winner.wonAt < wonAt);
}

function callsBeforeDeal({ late, called }: Hall, serial: number): number {
  const dealt = late.find(({ first, last }) => serial >= first && serial <= last);
  return Math.min(dealt?.calls ?? 0, called.length);
}

function withWinningCells(card: Card, other: Card): Card {
  const rows = card.rows.map((row, r) =>
    row.map((cell, c) => ({ ...cell, winning: cell.winning || other.rows[r]![c]!.winning })),
  );
  return { ...card, rows };
}
