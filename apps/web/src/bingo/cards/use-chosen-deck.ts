import { useDraft } from '@parlour/client/internal/screens';
import { ok, type Result } from '@parlour/engine';
import type { DeckGame } from '@parlour/engine/internal/bingo';
import { useEffect, useEffectEvent, useState } from 'react';
import { replaceQuery } from '../../shell/address.ts';
import { useLinkedDeck } from '../decks/use-linked-deck.ts';

const OF_DECK = ['deck', 'size', 'free'];

interface ChosenDeck {
  /** `undefined` while it is being looked up. */
  readonly game: Result<DeckGame | undefined> | undefined;
  /** Names it in an address. */
  readonly named: string;
  readonly choose: (game: DeckGame | undefined, query?: URLSearchParams) => void;
}

/** The deck that the address names, or else the one that was chosen last, unless it names a format. */
export function useChosenDeck(query: URLSearchParams): ChosenDeck {
  const [kept, keep] = useDraft('cards/deck', '');
  // What has just been picked needs no looking up, which would take the form away for a moment.
  const [picked, pick] = useState<{ named: string; game: DeckGame | undefined }>();
  const isLinked = query.has('deck') || query.has('format');
  const linked = String(new URLSearchParams([...query].filter(([name]) => OF_DECK.includes(name))));
  const named = isLinked ? linked : kept;
  const found = useLinkedDeck(new URLSearchParams(named));

  const keepLinked = useEffectEvent(() => keep(linked));
  useEffect(() => void (isLinked && keepLinked()), [isLinked, linked]);

  function choose(game: DeckGame | undefined, chosen?: URLSearchParams): void {
    const next = game ? String(chosen ?? named) : '';
    pick({ named: next, game });
    keep(next);
    const rest = [...query].filter(([name]) => ![...OF_DECK, 'format'].includes(name));
    if (isLinked) replaceQuery(new URLSearchParams(rest));
  }

  // A deck that has since been deleted leaves the page to numbers.
  const isGone = !isLinked && found?.ok === false;
  const game = picked?.named === named ? ok(picked.game) : isGone ? ok(undefined) : found;
  return { game, named, choose };
}
