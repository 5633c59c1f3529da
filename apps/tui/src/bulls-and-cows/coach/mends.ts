import { formatReply, type Clue, type Diagnosis } from '@parlour/engine/internal/bulls-and-cows';
import { listed } from '@parlour/engine/internal/shared';

/** A line for each clue that could be wrong, with the replies that would mend it. */
export function describeMends({ suspects }: Diagnosis, clues: readonly Clue[]): string[] {
  return suspects.map(({ clue, mends }) => {
    const replies = listed(mends.map(formatReply), 'or');
    return `Clue ${clue}: ${clues[clue - 1]!.guess} would fit as ${replies}.`;
  });
}
