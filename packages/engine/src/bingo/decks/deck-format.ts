import { phrase, type Words } from '@parlour/messages';
import { fieldsOf, parseSwitch, parseWholeNumber } from '../../input.ts';
import { all, fail, ok, type Failure, type Result } from '../../result.ts';
import { deckFormatId, deckShapeOf, formatOf, type DeckShape } from '../format-of.ts';
import { parseFormat, type DeckFormatId, type Format } from '../formats.ts';
import { countItemSets } from '../tickets/item-sets.ts';
import { DECK_LIMITS, fingerprintOf, parseDeck, type Deck } from './deck.ts';

/** A deck on cards of one size. */
export interface DeckGame {
  readonly format: DeckFormatId;
  readonly deck: Deck;
}

export const DECK_SIZES: readonly number[] = [3, 4, 5];

/**
 * Reads `{ deck, size, free }`, where the size defaults to the largest that the deck fills, or a
 * `{ deck, format }` that was stored.
 */
export function parseDeckGame(input: unknown): Result<DeckGame> {
  const fields = fieldsOf(input);
  const stored = deckShapeOf(fields.format);
  if (fields.format !== undefined && !stored) return fail('bad-deck', phrase('deck.or-format'));
  const read = all({
    deck: parseDeck(fields.deck),
    free: parseSwitch(fields.free ?? stored?.free, phrase('deck.subject.free')),
  });
  if (!read.ok) return read;
  const { deck, free } = read.value;
  const [items, fingerprint] = [deck.items.length, fingerprintOf(deck)];
  if (stored && stored.fingerprint !== fingerprint)
    return otherDeck(stored.fingerprint, fingerprint);
  const largest = DECK_SIZES.findLast((size) => !checkShape({ size, free, items })) ?? 3;
  const wanted = fields.size ?? stored?.size ?? largest;
  const size = parseWholeNumber(wanted, phrase('deck.subject.size'), 3, 5);
  if (!size.ok) return size;
  const shape = { size: size.value, free, items, fingerprint };
  return checkShape(shape) ?? ok({ format: deckFormatId(shape), deck });
}

/** Reads the id of any format, a deck's too, for work that needs no faces. */
export function parseAnyFormat(input: unknown): Result<Format> {
  const shape = deckShapeOf(input);
  return shape ? (checkShape(shape) ?? ok(formatOf(deckFormatId(shape)))) : parseFormat(input);
}

/** Refuses cards that are from the deck of one fingerprint, where the deck in hand has another. */
export function otherDeck(printed: string, held: string): Failure {
  return fail('other-deck', phrase('deck.other-deck', { printed, held }));
}

/** Says so if a deck is too small for each of so many cards to hold a set of items of its own. */
export function describeTwins(format: Format, cards: number): Words | undefined {
  if (!format.fingerprint || countItemSets(format) >= cards) return undefined;
  let more = 1;
  while (countItemSets({ ...format, balls: format.balls + more }) < cards) more++;
  const sets = Number(countItemSets(format));
  return phrase('deck.twins', { items: format.balls, sets, cards, more });
}

function checkShape({ size, free, items }: Omit<DeckShape, 'fingerprint'>): Failure | undefined {
  if (free && size % 2 === 0) return fail('no-centre', phrase('deck.no-centre', { size }));
  if (items > DECK_LIMITS.items)
    return fail('too-large', phrase('deck.too-many', { most: DECK_LIMITS.items }));
  const needed = size ** 2 - Number(free);
  if (items >= needed) return undefined;
  return fail('too-few', phrase('deck.too-few', { size, needed, items, more: needed - items }));
}
