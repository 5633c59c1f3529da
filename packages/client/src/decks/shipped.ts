import type { Deck, Item } from '@parlour/engine/internal/bingo';
import { currentLanguage } from '@parlour/messages';
import {
  ANIMALS,
  CAPITALS,
  DECK_LANGUAGES,
  FOOD,
  MEETING,
  ROAD_TRIP,
  TITLES,
  type Translated,
} from './shipped-words.ts';

type Name = keyof typeof TITLES;

/** Takes one language's words. */
type Choose = (words: Translated) => string;

const FACTORS = [2, 3, 4, 5, 6, 7, 8, 9, 10];

const ITEMS: Readonly<Record<Name, (pick: Choose) => Item[]>> = {
  'times-tables': products,
  animals: (pick) => pictures(ANIMALS, pick),
  food: (pick) => pictures(FOOD, pick),
  capitals: (pick) =>
    CAPITALS.map((words) => {
      const [country, capital] = pick(words).split(': ');
      return { face: capital!, questions: [country!] };
    }),
  meeting: (pick) => MEETING.map((words) => ({ face: pick(words) })),
  'road-trip': (pick) => ROAD_TRIP.map((words) => ({ face: pick(words) })),
};

/**
 * The decks that come with Parlour, in the reader's language or another. An id gives the same cards
 * to every reader: `animals` is English, and `animals-es` Spanish.
 */
export function shippedDecks(language: string = currentLanguage()): { id: string; deck: Deck }[] {
  const place = Math.max(
    0,
    DECK_LANGUAGES.findIndex((known) => known === language),
  );
  const pick: Choose = (words) => words[place]!;
  return (Object.keys(ITEMS) as Name[]).map((name) => ({
    id: place === 0 ? name : `${name}-${language}`,
    deck: { title: pick(TITLES[name]), items: ITEMS[name](pick) },
  }));
}

export function findShippedDeck(id: string): Deck | undefined {
  const decks = DECK_LANGUAGES.flatMap((language) => shippedDecks(language));
  return decks.find((shipped) => shipped.id === id)?.deck;
}

function products(): Item[] {
  const questions = new Map<number, string[]>();
  for (const left of FACTORS) {
    for (const right of FACTORS) {
      questions.set(left * right, [...(questions.get(left * right) ?? []), `${left} × ${right}`]);
    }
  }
  return [...questions]
    .sort(([one], [other]) => one - other)
    .map(([product, asked]) => ({ face: String(product), questions: asked }));
}

function pictures(named: Readonly<Record<string, Translated>>, pick: Choose): Item[] {
  return Object.entries(named).map(([name, words]) => ({
    face: pick(words),
    picture: `set/${name}`,
  }));
}
