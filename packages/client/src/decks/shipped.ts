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

/** The decks that come with Parlour, by their short names, in the reader's language or another. */
export function shippedDecks(language: string = currentLanguage()): { id: string; deck: Deck }[] {
  const place = DECK_LANGUAGES.findIndex((known) => known === language);
  const pick: Choose = (words) => words[place] ?? words[0];
  return (Object.keys(ITEMS) as Name[]).map((id) => ({
    id,
    deck: { title: pick(TITLES[id]), items: ITEMS[id](pick) },
  }));
}

/** `animals` is in the reader's language, and `animals-es` in Spanish for every reader. */
export function findShippedDeck(name: string): Deck | undefined {
  const language = DECK_LANGUAGES.find((code) => name.endsWith(`-${code}`));
  const wanted = language ? name.slice(0, -language.length - 1) : name;
  return shippedDecks(language).find(({ id }) => id === wanted)?.deck;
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
