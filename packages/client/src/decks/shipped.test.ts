import { unwrap } from '@parlour/engine';
import { fingerprintOf, parseDeck } from '@parlour/engine/internal/bingo';
import { expect, test } from 'vitest';
import { DECK_LANGUAGES } from './shipped-words.ts';
import { findShippedDeck, shippedDecks } from './shipped.ts';

const ALL = DECK_LANGUAGES.flatMap((language) => shippedDecks(language));

test('each is a sound deck of 30 items or more, which its id finds', () => {
  for (const { id, deck } of ALL) {
    expect(unwrap(parseDeck(deck)), id).toEqual(deck);
    expect(deck.items.length, id).toBeGreaterThanOrEqual(30);
    expect(findShippedDeck(id)).toEqual(deck);
  }
});

// Cards have been printed with these. To improve a deck, ship another under a new name.
test('no fingerprint ever changes', () => {
  expect(Object.fromEntries(ALL.map(({ id, deck }) => [id, fingerprintOf(deck)])))
    .toMatchInlineSnapshot(`
    {
      "animals": "571173cd",
      "animals-es": "7a5def5c",
      "animals-et": "d6515225",
      "capitals": "bcfe22b2",
      "capitals-es": "7de75d65",
      "capitals-et": "9ae63521",
      "food": "f5dbda84",
      "food-es": "738555bb",
      "food-et": "b24fca14",
      "meeting": "1bee14a7",
      "meeting-es": "b1804853",
      "meeting-et": "ff573b55",
      "road-trip": "06eec7c8",
      "road-trip-es": "53c3f4cc",
      "road-trip-et": "ca71e808",
      "times-tables": "7bfd0ac0",
      "times-tables-es": "7bfd0ac0",
      "times-tables-et": "7bfd0ac0",
    }
  `);
});

test('the times tables ask each product of 2 to 10 once, and answer it', () => {
  const sums = findShippedDeck('times-tables')!.items.flatMap(({ face, questions }) =>
    questions!.map((question) => [question, Number(face)] as const),
  );
  expect(new Map(sums).size).toBe(81);
  for (const [question, answer] of sums) {
    const [left, right] = question.split(' × ').map(Number);
    expect(left! * right!).toBe(answer);
  }
});

test('a language without decks of its own gets the English ones', () => {
  expect(shippedDecks('fi')).toEqual(shippedDecks('en'));
});
