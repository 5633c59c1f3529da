export { DeckShelf, type SavedDeck, type SavedDecks } from '../decks/shelf.ts';
