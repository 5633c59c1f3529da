import { phrase } from '@parlour/messages';
import { fail, type Failure } from '../../../result.ts';
import type { GamePlan } from '../config.ts';
import { cardsInPlay, winnersOfPrize, type Hall } from '../hall.ts';
import { hasSerial } from '../../tickets/serials.ts';
import type { Claim } from '../state.ts';
import { verdictOf, type Objection, type Verdict } from './verdict.ts';
import { verifyCard } from './verify.ts';

/**
 * Whether a card takes the open prize, or a share of it. Every screen and every move asks this. A
 * card is judged by the call on which it won, so one that was complete earlier beats one that was
 * claimed first.
 */
export function judgeClaim(hall: Hall, serial: number): Verdict {
  const { prizes, prize, status, game } = hall;
  const verdict = verifyCard({ ...hall, pattern: prizes[prize]!.pattern }, serial);
  const refuse = (objection: Objection): Verdict =>
    verdictOf({ ...verdict, won: false, objection });
  const absence = absenceOf(hall, serial);
  if (absence) return refuse(absence);
  if (!verdict.won) return verdict;
  const claim = { prize, serial, wonAt: verdict.wonAt! };
  if (status === 'ended') return refuse({ why: 'ended', game });
  if (claim.wonAt <= callsBeforeDeal(hall, serial)) return refuse({ why: 'dealt-complete' });
  if (hall.winners.some((paid) => paid.prize !== prize && isSameWin(hall, paid, claim)))
    return refuse({ why: 'paid' });
  const earlier = earlierWin(hall, claim.wonAt);
  if (earlier) return refuse({ why: 'beaten', call: earlier.wonAt });
  const displaced = winnersOfPrize(hall, prize).filter(({ wonAt }) => wonAt > claim.wonAt);
  return displaced.length > 0 ? verdictOf({ ...verdict, displaces: true, displaced }) : verdict;
}

/** Whether two claims are for one win. A pattern may be played for twice, as a second house. */
export function isSameWin({ prizes }: Pick<GamePlan, 'prizes'>, one: Claim, other: Claim): boolean {
  return (
    one.serial === other.serial &&
    one.wonAt === other.wonAt &&
    prizes[one.prize]!.pattern === prizes[other.prize]!.pattern
  );
}

/** Why a win on this call is too late for the open prize, if it is. */
export function checkNotBeaten(hall: Hall, wonAt: number): Failure | undefined {
  const earlier = earlierWin(hall, wonAt);
  return earlier && fail('not-won', phrase('night.claim.beaten', { call: earlier.wonAt }));
}

function earlierWin({ winners, prize }: Hall, wonAt: number): Claim | undefined {
  return winners.find((winner) => winner.prize === prize && winner.wonAt < wonAt);
}

/** Why a card is not playing in this game, if it is not. */
export function absenceOf(hall: Hall, serial: number): Objection | undefined {
  const { paperCards, waiting, phonesFrom = Infinity } = hall;
  if (hasSerial(waiting, serial)) return { why: 'waiting' };
  if (hasSerial(cardsInPlay(hall), serial) || (!paperCards && serial < phonesFrom))
    return undefined;
  const isUncounted = paperCards?.length === 0 && serial < phonesFrom;
  return { why: isUncounted ? 'none-sold' : 'not-in-play' };
}

function callsBeforeDeal({ late, called }: Hall, serial: number): number {
  const dealt = late.find(({ first, last }) => serial >= first && serial <= last);
  return Math.min(dealt?.calls ?? 0, called.length);
}
