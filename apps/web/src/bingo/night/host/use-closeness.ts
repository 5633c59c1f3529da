import { closenessOf, unclaimedOf, type NightView } from '@parlour/engine/internal/night';
import { useMemo } from 'react';

interface Closeness {
  /** How many cards need one more number, if any are known to be in play. */
  readonly oneAway: number | undefined;
  /** The cards in play that have the pattern and have not been awarded. */
  readonly unclaimed: readonly number[];
}

export function useCloseness(view: NightView): Closeness {
  return useMemo(() => {
    const closeness = closenessOf(view);
    return { oneAway: closeness?.oneAway, unclaimed: unclaimedOf(view, closeness) };
  }, [view]);
}
