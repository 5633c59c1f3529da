import { fail, type Failure } from '../../result.ts';
import { cardsInPlay, type Hall } from './hall.ts';
import { hasSerial } from './serials.ts';
import { verifyCard, type Verdict } from './verify.ts';

/**
 * Whether a card takes the open prize, or a share of it. It is judged by the call on which it won,
 * so a card that was complete earlier beats one that was claimed first. `dealtAt` is the calls that
 * came before a phone's card was dealt.
 */
export function judgeClaim(hall: Hall, serial: number, dealtAt: number = 0): Verdict {
  const { prizes, prize, paperCards, status, game } = hall;
  const { pattern } = prizes[prize]!;
  const verdict = verifyCard({ ...hall, pattern }, serial);
  const refuse = (message: string): Verdict => ({ ...verdict, won: false, message });
  if (paperCards && !hasSerial(cardsInPlay(hall), serial))
    return refuse(`Card ${serial} is not in play.`);
  if (!verdict.won) return verdict;
  if (status === 'ended') return refuse(`${verdict.message} But game ${game} has ended.`);
  if (verdict.wonAt! <= dealtAt)
    return refuse(`Card ${serial} was already complete when it was dealt.`);
  // A pattern may be played for twice, as a second house.
  const paid = hall.winners.filter(
    (won) => won.prize < prize && prizes[won.prize]!.pattern === pattern,
  );
  if (paid.some((won) => won.serial === serial && won.wonAt === verdict.wonAt)) {
    return refuse(`Card ${serial} has already been paid for this pattern.`);
  }
  const beaten = checkNotBeaten(hall, verdict.wonAt!);
  return beaten
    ? refuse(`Card ${serial} was complete on call ${verdict.wonAt}. ${beaten.problem.message}`)
    : verdict;
}

/** Why a win on this call is too late for the open prize, if it is. */
export function checkNotBeaten({ winners, prize }: Hall, wonAt: number): Failure | undefined {
  const earlier = winners.find((winner) => winner.prize === prize && winner.wonAt < wonAt);
  return earlier && fail('not-won', `This prize was already won on call ${earlier.wonAt}.`);
}
