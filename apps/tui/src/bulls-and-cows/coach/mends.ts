import { formatReply, type Clue } from '@parlour/engine/bulls-and-cows/score';
import type { Diagnosis } from '@parlour/engine/bulls-and-cows/suspects';
import { listed } from '@parlour/engine/words';

/** A line for each clue that could be wrong, with the replies that would mend it. */
export function describeMends({ suspects }: Diagnosis, clues: readonly Clue[]): string[] {
  return suspects.map(({ clue, mends }) => {
    const replies = listed(mends.map(formatReply), 'or');
    return `Clue ${clue}: ${clues[clue - 1]!.guess} would fit as ${replies}.`;
  });
}
