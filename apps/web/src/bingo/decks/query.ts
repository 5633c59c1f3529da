// A deck's game in an address: `?deck=ID&size=4&free=true`. Load this lazily, or use `useLinkedDeck`.
import { fail, ok, type Result } from '@parlour/engine';
import { deckShapeOf, parseDeckGame, type DeckGame } from '@parlour/engine/internal/bingo';
import { quoted } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { findDeck, noteUse } from './saved.ts';

/** The game that a query names, if it names one. The deck's version is kept, since it is being used. */
export async function deckFromQuery(query: URLSearchParams): Promise<Result<DeckGame | undefined>> {
  const id = query.get('deck');
  if (id === null) return ok(undefined);
  const deck = await findDeck(id);
  if (!deck) return fail('no-such-deck', phrase('web.decks.not-here', { id: quoted(id) }));
  const free = query.get('free') === '' || (query.get('free') ?? undefined);
  const game = parseDeckGame({ deck, size: query.get('size') ?? undefined, free });
  if (game.ok) await noteUse(id, deck);
  return game;
}

export function queryOfDeck(id: string, { format }: DeckGame): URLSearchParams {
  const { size, free } = deckShapeOf(format)!;
  return new URLSearchParams({ deck: id, size: String(size), ...(free && { free: 'true' }) });
}

/** Where a deck is shown and edited. */
export function pageOfDeck(id: string): string {
  return `/bingo/decks?deck=${encodeURIComponent(id)}`;
}
