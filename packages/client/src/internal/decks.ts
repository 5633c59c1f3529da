export { DeckShelf, type SavedDeck, type SavedDecks } from '../decks/shelf.ts';
export { findShippedDeck, shippedDecks } from '../decks/shipped.ts';
