import { fail, type Failure } from '../../../result.ts';
import type { GamePlan } from '../config.ts';
import { cardsInPlay, winnersOfPrize, type Hall } from '../hall.ts';
import { hasSerial } from '../../tickets/serials.ts';
import type { Claim } from '../state.ts';
import { verifyCard, type Verdict } from './verify.ts';
import { nameWinners } from '../words.ts';

/**
 * Whether a card takes the open prize, or a share of it. Every screen and every move asks this. A
 * card is judged by the call on which it won, so one that was complete earlier beats one that was
 * claimed first.
 */
export function judgeClaim(hall: Hall, serial: number): Verdict {
  const { prizes, prize, status, game } = hall;
  const verdict = verifyCard({ ...hall, pattern: prizes[prize]!.pattern }, serial);
  const refuse = (message: string): Verdict => ({ ...verdict, won: false, message });
  const absence = describeAbsence(hall, serial);
  if (absence) return refuse(absence);
  if (!verdict.won) return verdict;
  const claim = { prize, serial, wonAt: verdict.wonAt! };
  if (status === 'ended') return refuse(`${verdict.message} But game ${game} has ended.`);
  if (claim.wonAt <= callsBeforeDeal(hall, serial))
    return refuse(`Card ${serial} was already complete when it was dealt.`);
  if (hall.winners.some((paid) => paid.prize !== prize && isSameWin(hall, paid, claim)))
    return refuse(`Card ${serial} has already been paid for this pattern.`);
  const beaten = checkNotBeaten(hall, claim.wonAt);
  if (beaten)
    return refuse(`Card ${serial} was complete on call ${claim.wonAt}. ${beaten.problem.message}`);
  const displaces = winnersOfPrize(hall, prize).filter(({ wonAt }) => wonAt > claim.wonAt);
  if (displaces.length === 0) return verdict;
  const warning = `It takes the prize from ${nameWinners(displaces)}, who won on call ${displaces[0]!.wonAt}.`;
  return { ...verdict, displaces: true, message: `${verdict.message} ${warning}` };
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
export function checkNotBeaten({ winners, prize }: Hall, wonAt: number): Failure | undefined {
  const earlier = winners.find((winner) => winner.prize === prize && winner.wonAt < wonAt);
  return earlier && fail('not-won', `This prize was already won on call ${earlier.wonAt}.`);
}

/** Why a card is not playing in this game, if it is not. */
export function describeAbsence(hall: Hall, serial: number): string | undefined {
  const { paperCards, waiting, phonesFrom = Infinity } = hall;
  if (hasSerial(waiting, serial))
    return `Card ${serial} was dealt after the first ball, and plays from the next game.`;
  if (hasSerial(cardsInPlay(hall), serial) || (!paperCards && serial < phonesFrom))
    return undefined;
  const isUncounted = paperCards?.length === 0 && serial < phonesFrom;
  return `Card ${serial} is not in play${isUncounted ? ': no paper card is sold' : ''}.`;
}

function callsBeforeDeal({ late, called }: Hall, serial: number): number {
  const dealt = late.find(({ first, last }) => serial >= first && serial <= last);
  return Math.min(dealt?.calls ?? 0, called.length);
}
