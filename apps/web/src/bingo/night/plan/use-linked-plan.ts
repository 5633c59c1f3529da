import { ok } from '@parlour/engine';
import { parseFormat } from '@parlour/engine/internal/bingo';
import { say } from '@parlour/messages';
import { useEffect, useEffectEvent } from 'react';
import { replaceQuery, useQuery } from '../../../shell/address.ts';
import { DECK_NAMES, useLinkedDeck } from '../../decks/use-linked-deck.ts';
import { usePlan, withDeck } from './use-plan.ts';

const NAMES = ['format', ...DECK_NAMES];

/** Takes the deck or format that the address names into the plan, which then keeps it in the address's place. */
export function useLinkedPlan(): { isLoading: boolean; problem: string | undefined } {
  const query = useQuery();
  const linked = useLinkedDeck(query);
  const numbers = query.has('format') ? parseFormat(query.get('format')) : ok(undefined);
  const [plan, change] = usePlan();
  const game = linked?.ok ? linked.value : undefined;
  const format = numbers.ok && !query.has('deck') ? numbers.value?.id : undefined;
  const chosen = game ?? format;
  const take = useEffectEvent(() => {
    change({ ...withDeck({ ...plan, deckGame: undefined }, game), ...(format && { format }) });
    replaceQuery(new URLSearchParams([...query].filter(([name]) => !NAMES.includes(name))));
  });
  useEffect(() => chosen && take(), [chosen]);
  const refused = [linked, numbers].find((result) => result?.ok === false);
  return {
    isLoading: !linked || chosen !== undefined,
    problem: refused && say(refused.problem),
  };
}
