export { DeckShelf, type SavedDeck, type SavedDecks } from '../decks/shelf.ts';
export { DECK_LANGUAGES } from '../decks/shipped-words.ts';
export { findShippedDeck, shippedDecks } from '../decks/shipped.ts';
