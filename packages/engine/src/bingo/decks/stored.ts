// A deck as JSON: in the app's own file, and among the saved decks.
import { phrase } from '@parlour/messages';
import { fieldsOf } from '../../input.ts';
import { fail, type Failure, type Result } from '../../result.ts';
import { parseDeck, type Deck } from './deck.ts';

const FORMAT = 'parlour-deck';
const VERSION = 1;

export interface StoredDeck extends Deck {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
}

export function storedDeck({ title, items }: Deck): StoredDeck {
  return { format: FORMAT, version: VERSION, title, items };
}

export function parseStoredDeck(json: unknown): Result<Deck> {
  const { format, version, title, items } = fieldsOf(json);
  if (format === FORMAT && typeof version === 'number' && version > VERSION) return newerDeck();
  if (format === FORMAT && version === VERSION) return parseDeck({ title, items });
  return fail('bad-deck', phrase('deck-file.not-a-deck'));
}

export function newerDeck(): Failure {
  return fail('newer-version', phrase('deck-file.newer'));
}
