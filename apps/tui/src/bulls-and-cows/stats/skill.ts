import type { Period } from '@parlour/engine/bulls-and-cows/stats/variant';
import { coach } from '../coach/remote.ts';

/**
 * The mean guesses that a period's choices lost, unless the rules are too large to grade or it is
 * no longer wanted. Games go to the coach singly, so that another question waits for one at most.
 */
export async function gradePeriod(
  { sample }: Period,
  isWanted = (): boolean => true,
): Promise<number | undefined> {
  let lost = 0;
  for (const game of sample) {
    const graded = isWanted() && (await coach().meanLoss([game]));
    if (!graded || !graded.ok) return undefined;
    lost += graded.value;
  }
  return lost / sample.length;
}
