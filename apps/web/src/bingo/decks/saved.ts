// The decks of this browser: those that are saved, and the versions of them that were played or printed.
import { DeckShelf, findShippedDeck } from '@parlour/client/internal/decks';
import { fieldsOf, ok, type Result } from '@parlour/engine';
import { fingerprintOf, type Deck } from '@parlour/engine/internal/bingo';
import { parseStoredDeck, storedDeck } from '@parlour/engine/internal/decks';
import { readJson } from '@parlour/engine/internal/shared';
import { platform } from '../../play/use-session.ts';

/** A saved deck as it was when cards may have been made from it. No edit changes it. */
export interface Version {
  /** The saved deck's id, `@` and the fingerprint. */
  readonly id: string;
  readonly deck: Deck;
  readonly usedAt: string;
}

const VERSIONS = 'bingo-decks/used';

const { store, now } = platform;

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
  const shipped = findShippedDeck(id.split('@')[0]!);
  if (shipped) return shipped;
  if (id.includes('@')) return (await listVersions()).find((version) => version.id === id)?.deck;
  return (await inTurn(() => shelf.find(id)))?.deck;
}

/** Keeps a saved deck as it is now, for the cards that are about to be made from it. */
export async function keepVersion(id: string, deck: Deck): Promise<void> {
  if (id.includes('@') || findShippedDeck(id)) return;
  const key = `${VERSIONS}/${id}@${fingerprintOf(deck)}`;
  const text = JSON.stringify({ ...storedDeck(deck), usedAt: now() });
  // A full disk must not stop a game, whose record holds its deck.
  await inTurn(async () => store.swap(key, await store.load(key), text)).catch(console.warn);
}

/** Those of one saved deck, or else of all. The last used comes first. */
export async function listVersions(of?: string): Promise<Version[]> {
  const entries = await inTurn(() => store.list(VERSIONS)).catch(() => []);
  return entries
    .flatMap(({ key, text }) => {
      const id = key.slice(VERSIONS.length + 1);
      if (of !== undefined && !id.startsWith(`${of}@`)) return [];
      const json = readJson(text);
      const deck = parseStoredDeck(json);
      return deck.ok ? { id, deck: deck.value, usedAt: String(fieldsOf(json).usedAt) } : [];
    })
    .sort((one, other) => other.usedAt.localeCompare(one.usedAt));
}

export async function removeVersions(of: string): Promise<void> {
  for (const { key, text } of await store.list(VERSIONS)) {
    if (key.startsWith(`${VERSIONS}/${of}@`)) await store.remove!(key, text);
  }
}

/** Calls `listener` when another window keeps a version, until the returned function is called. */
export function watchVersions(listener: () => void): () => void {
  return store.watch!((key) => key.startsWith(`${VERSIONS}/`) && listener());
}

/** The id of a deck with nothing in it. The shelf holds at most one. */
export async function openBlank(): Promise<Result<string>> {
  const saved = await shelf.add({ title: '', items: [] });
  return saved.ok ? ok(saved.value.id) : saved;
}
