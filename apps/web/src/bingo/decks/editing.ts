// Each keystroke goes at once into a draft, which windows share and a reload keeps. The saved deck
// follows whenever the draft can be read.
import type { SavedDeck } from '@parlour/client/internal/decks';
import { ok, type Result } from '@parlour/engine';
import { mediaOf } from '@parlour/engine/internal/decks';
import { drafts } from '../../shell/drafts.ts';
import { draftOf, isDeckDraft, readDraft, type DeckDraft } from './draft.ts';
import { inTurn, shelf } from './saved.ts';
import { sweepMedia } from './sweep.ts';

const PARTS = ['draft', 'card', 'news'] as const;

/** The saves that have not begun, which will take in any later keystroke. */
const waiting = new Map<string, Promise<Result<unknown>>>();

/** The files that the library was given for a deck that is about to open. */
export const handedOver = new Map<string, readonly File[]>();

/** The name of one of a deck's drafts: its contents, its card's shape, or what its files had to say. */
export function draftName(id: string, part: (typeof PARTS)[number]): string {
  return `decks/${id}/${part}`;
}

export function currentDraft({ id, deck }: SavedDeck): DeckDraft {
  const stored = drafts.get(draftName(id, 'draft'));
  return isDeckDraft(stored) ? stored : draftOf(deck);
}

export function editDeck(
  saved: SavedDeck,
  change: (draft: DeckDraft) => DeckDraft,
): Promise<Result<unknown>> {
  drafts.set(draftName(saved.id, 'draft'), change(currentDraft(saved)));
  return saveDraft(saved.id);
}

/** Fails only if the storage does. */
export function saveDraft(id: string): Promise<Result<unknown>> {
  async function save(): Promise<Result<unknown>> {
    waiting.delete(id);
    const before = await shelf.find(id);
    const draft = drafts.get(draftName(id, 'draft'));
    const read = isDeckDraft(draft) ? readDraft(draft) : undefined;
    return before && read?.ok ? shelf.replace(before, read.value.deck) : ok(undefined);
  }
  if (!waiting.has(id)) waiting.set(id, inTurn(save));
  return waiting.get(id)!;
}

/** Deletes a deck with its versions, and those of their files that nothing else needs. */
export async function deleteDeck(id: string): Promise<Result<unknown>> {
  const saved = await inTurn(() => shelf.find(id));
  if (!saved) return ok(undefined);
  const removed = await shelf.remove(saved);
  if (!removed.ok) return removed;
  for (const part of PARTS) drafts.set(draftName(id, part), undefined);
  await sweepMedia(removed.value.flatMap(mediaOf));
  return removed;
}
