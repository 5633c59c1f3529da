import type { SavedDecks } from '@parlour/client/internal/decks';
import { fingerprintOf } from '@parlour/engine/internal/bingo';
import { useEffect, useState } from 'react';
import { inTurn, listVersions, shelf, type Version } from './saved.ts';

interface Decks extends SavedDecks {
  /** The versions that their decks have since been edited away from. */
  readonly earlier: readonly Version[];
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
  const [{ decks, problems }, versions] = await Promise.all([
    inTurn(() => shelf.list()),
    listVersions(),
  ]);
  const present = new Set(decks.map(({ id, deck }) => `${id}@${fingerprintOf(deck)}`));
  return {
    // A blank one is where "New deck" leads.
    decks: decks.filter(({ deck }) => deck.title !== '' || deck.items.length > 0),
    problems,
    earlier: versions.filter(({ id }) => !present.has(id)),
  };
}
