// A deck as it is edited: as a list, whose lines name its pictures and songs.
import { ok, type Result } from '@parlour/engine';
import { keyOfFace, type Deck, type Item } from '@parlour/engine/internal/bingo';
import { readList } from '@parlour/engine/internal/decks';
import { list, phrase, type Words } from '@parlour/messages';
import { quoted } from '@parlour/engine/internal/shared';
import { drafts } from '../../storage/drafts.ts';
import { deleteDeck, idOf, saveDeck, type KnownDeck, type Saved } from './library.ts';

export interface Edited {
  readonly deck: Deck;
  readonly notes: readonly Words[];
  /** The names of the pictures and songs that no line stands for any more. */
  readonly lost: readonly string[];
}

/** The draft that holds a deck's list until it is saved. */
export function draftOf(known: KnownDeck): string {
  return `decks/${idOf(known)}/list`;
}

export function hasUnsavedEdits(known: KnownDeck): boolean {
  return drafts.get(draftOf(known)) !== undefined;
}

export function readEdited(before: Deck, text: string): Result<Edited> {
  const read = readList(text);
  if (!read.ok) return read;
  const origins = originsOf(read.value.items, before.items);
  const items = read.value.items.map((item, at): Item => {
    const { picture, song } = origins[at] ?? {};
    return { ...item, ...(picture && { picture }), ...(song && { song }) };
  });
  const lost = before.items.filter(
    (item) => (item.picture ?? item.song) && !origins.includes(item),
  );
  return ok({
    deck: { title: before.title, items },
    notes: read.value.notes,
    lost: lost.map(({ face }) => face),
  });
}

export function describeLost(lost: readonly string[]): Words {
  const names = list(lost.slice(0, 3).map(quoted), ', ');
  return phrase('terminal.decks.lost-media', { count: lost.length, names });
}

/** Saves an edit. A shipped deck's becomes one of the user's own, and an empty new deck goes. */
export async function saveEdited({ saved }: KnownDeck, deck: Deck): Promise<Saved | undefined> {
  if (!saved || saved.deck.items.length + deck.items.length > 0) {
    return saveDeck(deck, new Map(), saved);
  }
  await deleteDeck(saved);
  return undefined;
}

/** The item that each was: that of its name, or else one that has gone from the same place. */
function originsOf(items: readonly Item[], before: readonly Item[]): (Item | undefined)[] {
  const byName = new Map(before.map((item) => [keyOfFace(item.face), item]));
  const origins = items.map(({ face }) => byName.get(keyOfFace(face)));
  const kept = new Set(origins);
  for (const [at, origin] of origins.entries()) {
    const previous = at === 0 ? -1 : before.indexOf(origins[at - 1]!);
    const renamed = at === 0 || previous >= 0 ? before[previous + 1] : undefined;
    if (origin || !renamed || kept.has(renamed)) continue;
    origins[at] = renamed;
    kept.add(renamed);
  }
  return origins;
}
