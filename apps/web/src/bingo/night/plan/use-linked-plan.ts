import { say } from '@parlour/messages';
import { useEffect, useEffectEvent } from 'react';
import { replaceQuery, useQuery } from '../../../shell/address.ts';
import { DECK_NAMES, useLinkedDeck } from '../../decks/use-linked-deck.ts';
import { usePlan, withDeck } from './use-plan.ts';

/** Takes the deck that the address names into the plan, which then keeps it in the address's place. */
export function useLinkedPlan(): { isLoading: boolean; problem: string | undefined } {
  const query = useQuery();
  const linked = useLinkedDeck(query);
  const [plan, change] = usePlan();
  const game = linked?.ok ? linked.value : undefined;
  const take = useEffectEvent(() => {
    change(withDeck({ ...plan, deckGame: undefined }, game));
    replaceQuery(new URLSearchParams([...query].filter(([name]) => !DECK_NAMES.includes(name))));
  });
  useEffect(() => game && take(), [game]);
  return {
    isLoading: !linked || game !== undefined,
    problem: linked?.ok === false ? say(linked.problem) : undefined,
  };
}
