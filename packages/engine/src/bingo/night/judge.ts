import { fail, type Failure } from '../../result.ts';
import type { Hall } from './hall.ts';
import { hasSerial, mergeSerials, type Serials } from './serials.ts';
import { verifyCard, type Verdict } from './verify.ts';

/** Every card that is known to be in play, on paper or on a phone. */
export function cardsInPlay({ paperCards, phoneCards }: Hall): Serials {
  return mergeSerials([...(paperCards ?? []), ...phoneCards]);
}

/**
 * Whether a card takes the open prize, or a share of it. It is judged by the call on which it won,
 * so a card that was complete earlier beats one that was claimed first.
 */
export function judgeClaim(hall: Hall, serial: number, dealtAt: number = 0): Verdict {
  const { prizes, prize, paperCards, status, game } = hall;
  const checked = verifyCard({ ...hall, pattern: prizes[prize]!.pattern }, serial);
  const verdict = checked.won ? { ...checked, wonAt: Math.max(checked.wonAt!, dealtAt) } : checked;
  const refuse = (message: string): Verdict => ({ ...verdict, won: false, message });
  if (paperCards && !hasSerial(cardsInPlay(hall), serial))
    return refuse(`Card ${serial} is not in play.`);
  if (!verdict.won) return verdict;
  if (status === 'ended') return refuse(`${verdict.message} But game ${game} has ended.`);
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
