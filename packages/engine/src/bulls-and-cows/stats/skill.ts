import { ok, type Result } from '../../result.ts';
import type { RemoteCoach } from '../coach/coach.ts';
import type { Period } from './variant.ts';

/**
 * The mean guesses that a period's choices lost. Fails if the rules are too large to grade. Rounds
 * go to the coach singly, so that another question waits for one at most.
 */
export async function gradePeriod(
  coach: Pick<RemoteCoach, 'review'>,
  { sample }: Period,
): Promise<Result<number>> {
  let lost = 0;
  for (const round of sample) {
    const review = await coach.review(round);
    if (!review.ok) return review;
    lost += review.value.lost;
  }
  return ok(lost / sample.length);
}
