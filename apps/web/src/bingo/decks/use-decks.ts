import type { SavedDeck, SavedDecks } from '@parlour/client/internal/decks';
import { useEffect, useState } from 'react';
import { inTurn, shelf } from './saved.ts';

interface Decks extends SavedDecks {
  readonly earlier: readonly SavedDeck[];
}

/** The saved decks, once they are read, with what other windows do to them. */
export function useDecks(): (Decks & { refresh: () => void }) | undefined {
  const [decks, setDecks] = useState<ReturnType<typeof useDecks>>();
  useEffect(() => {
    const refresh = (): void => void readDecks().then((read) => setDecks({ ...read, refresh }));
    refresh();
    return shelf.watch(refresh);
  }, []);
  return decks;
}

async function readDecks(): Promise<Decks> {
  const [{ decks, problems }, earlier] = await inTurn(() =>
    Promise.all([shelf.list(), shelf.earlier()]),
  );
  return {
    // A blank one is where "New deck" leads.
    decks: decks.filter(({ deck }) => deck.title !== '' || deck.items.length > 0),
    problems: [...problems, ...earlier.problems],
    earlier: earlier.decks,
  };
}
