import type { Code } from '../code.ts';
import { ruleSetName, secretDigits, type Rules } from '../rules.ts';
import { formatReply, type Clue } from '../score.ts';
import { placeOrders } from './place-orders.ts';

/** The book holds the positions of the named rule sets after up to this many clues… */
export const BOOK_DEPTH = 2;
/** …that have at least this many candidates. The rest take a few milliseconds to search. */
export const BOOK_CANDIDATES = 100;

/** A least total and a best guess, by {@link Opening.key}. */
export type Book = Readonly<Record<string, readonly [total: number, guess: Code]>>;

/** Early clues in a form shared by all that differ only in their order, places or digit names. */
export interface Opening {
  /** Such as `classic 1234=0/1 1567=1/0`. */
  readonly key: string;
  /** Turns a guess for these clues into the same guess for the key's clues. */
  readonly toBook: (guess: Code) => Code;
  /** The reverse. */
  readonly fromBook: (guess: Code) => Code;
}

/** The opening that these clues belong to, if the book covers the rules and so many clues. */
export function openingOf(
  rules: Rules,
  hard: boolean,
  clues: readonly Clue[],
): Opening | undefined {
  const name = ruleSetName(rules);
  if (!name || clues.length > BOOK_DEPTH) return undefined;
  const title = hard ? `${name} hard` : name;
  return [clues, clues.toReversed()]
    .flatMap((ordered) =>
      placeOrders(rules.length).map((places) =>
        relabel(title, secretDigits(rules), ordered, places),
      ),
    )
    .reduce((lowest, opening) => (opening.key < lowest.key ? opening : lowest));
}

/** Reorders the places, and names the secrets' digits in the order that they then appear. */
function relabel(
  title: string,
  digits: readonly string[],
  clues: readonly Clue[],
  places: readonly number[],
): Opening {
  const played = clues.flatMap(({ guess }) => places.map((place) => guess[place]!));
  const appearance = [...new Set([...played, ...digits])].filter((digit) => digits.includes(digit));
  const toBook = (guess: Code): Code =>
    places.map((place) => digits[appearance.indexOf(guess[place]!)] ?? guess[place]).join('');
  const fromBook = (guess: Code): Code =>
    places
      .map((_, place) => guess[places.indexOf(place)]!)
      .map((digit) => appearance[digits.indexOf(digit)] ?? digit)
      .join('');
  const written = clues.map((clue) => `${toBook(clue.guess)}=${formatReply(clue)}`);
  return { key: [title, ...written].join(' '), toBook, fromBook };
}
