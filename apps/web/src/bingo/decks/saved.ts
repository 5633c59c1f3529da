// The decks of this browser.
import { DeckShelf, findShippedDeck } from '@parlour/client/internal/decks';
import { ok, type Result } from '@parlour/engine';
import type { Deck } from '@parlour/engine/internal/bingo';
import { platform } from '../../play/use-session.ts';

export const shelf = new DeckShelf(platform);

let latest: Promise<unknown> = Promise.resolve();

/** Runs work after all that came before, so that a deck is read with its last keystroke saved. */
export function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const done = latest.then(work);
  latest = done.catch(() => undefined);
  return done;
}

/** A shipped deck, a saved one or a version of one. */
export async function findDeck(id: string): Promise<Deck | undefined> {
  return findShippedDeck(id.split('@')[0]!) ?? (await inTurn(() => shelf.find(id)))?.deck;
}

/** Notes that cards may come from a deck. A full disk stops no game, whose record holds its deck. */
export async function noteUse(id: string, deck: Deck): Promise<void> {
  if (!id.includes('@') && !findShippedDeck(id)) await inTurn(() => shelf.keepVersion(id, deck));
}

/** The id of a deck with nothing in it. The shelf holds at most one. */
export async function openBlank(): Promise<Result<string>> {
  const saved = await shelf.add({ title: '', items: [] });
  return saved.ok ? ok(saved.value.id) : saved;
}
