import { fail, ok, type Result } from '@parlour/engine';
import type { DeckGame } from '@parlour/engine/internal/bingo';
import { phrase } from '@parlour/messages';
import { useEffect, useState } from 'react';

type Linked = Result<DeckGame | undefined>;

const NO_DECK: Linked = ok(undefined);

export const DECK_NAMES = ['deck', 'size', 'free'];

export function deckQueryIn(query: URLSearchParams): string {
  return String(new URLSearchParams([...query].filter(([name]) => DECK_NAMES.includes(name))));
}

/**
 * The game that `?deck=ID&size=4&free=true` names, or `undefined` while it is being looked up. A
 * query without a deck is answered at once, and loads nothing.
 */
export function useLinkedDeck(query: URLSearchParams): Linked | undefined {
  const asked = deckQueryIn(query);
  const [found, setFound] = useState<{ asked: string; game: Linked }>();
  useEffect(() => {
    const wanted = new URLSearchParams(asked);
    if (!wanted.has('deck')) return;
    let isWanted = true;
    void import('./query.ts')
      .then(({ deckFromQuery }) => deckFromQuery(wanted))
      .catch(() => fail('not-loaded', phrase('web.decks.not-loaded')))
      .then((game) => isWanted && setFound({ asked, game }));
    return () => void (isWanted = false);
  }, [asked]);
  if (!query.has('deck')) return NO_DECK;
  return found?.asked === asked ? found.game : undefined;
}
