// A programme that is stored or sent holds each deck once, in the first game that uses it.
import { fieldsOf, isObject } from '../../input.ts';
import { deckShapeOf } from '../format-of.ts';
import type { GamePlan } from './plan.ts';

export function withoutRepeatedDecks(games: readonly GamePlan[]): GamePlan[] {
  return games.map((game, at) => {
    const { deck, ...bare } = game;
    const earlier = earlierDeck(games.slice(0, at), game.format);
    const isSame = earlier === deck || JSON.stringify(earlier) === JSON.stringify(deck);
    return deck && isSame ? bare : game;
  });
}

export function withRepeatedDecks(games: readonly GamePlan[]): GamePlan[] {
  return games.map((game, at) => withEarlierDeck(games.slice(0, at), game));
}

/** A game that may not have been read yet, with the deck that it left out. */
export function withEarlierDeck<Game>(earlier: readonly GamePlan[], game: Game): Game {
  const { format, deck } = fieldsOf(game);
  const found = isObject(game) && deck === undefined && earlierDeck(earlier, format);
  // In the order of a plan that has been read, since plans are compared as text.
  return found ? Object.assign({ format, deck }, game, { deck: found }) : game;
}

function earlierDeck(games: readonly GamePlan[], id: unknown): GamePlan['deck'] {
  const fingerprint = deckShapeOf(id)?.fingerprint;
  return games.findLast(
    ({ format, deck }) => deck && deckShapeOf(format)!.fingerprint === fingerprint,
  )?.deck;
}
