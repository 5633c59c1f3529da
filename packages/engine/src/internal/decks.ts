export { DECK_FILE_LIMITS, writeDeckFile } from '../bingo/decks/archive.ts';
export { deckFileName, readDeckFile, sizeLimitOf } from '../bingo/decks/file.ts';
export { deckLink, packDeck, packedDeckIn, unpackDeck } from '../bingo/decks/link.ts';
export { readList } from '../bingo/decks/list/read.ts';
export { formatList } from '../bingo/decks/list/write.ts';
export { mediaIdOf, mediaOf, type Media } from '../bingo/decks/media.ts';
export { parseStoredDeck, storedDeck } from '../bingo/decks/stored.ts';
