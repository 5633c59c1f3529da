export { DeckShelf, type SavedDeck, type SavedDecks } from '../decks/shelf.ts';
export { shippedDecks } from '../decks/shipped.ts';
