import { guessDigits, ruleSetName, secretDigits, type Rules } from '../rules.ts';
import { formatReply, type Clue, type Code } from '../score.ts';
import { Position } from './position.ts';
import { Search } from './search.ts';
import { placeOrders, type ReplyTable } from './table.ts';

/** The book holds the positions of the named rule sets after up to this many clues… */
export const BOOK_DEPTH = 2;
/** …that have at least this many candidates. The rest take a few milliseconds to search. */
export const BOOK_CANDIDATES = 100;

export type BookEntry = readonly [total: number, guess: Code];

/** A least total and a best guess, by an opening's page and line. Pages keep the download small. */
export type Book = Readonly<Record<string, Readonly<Record<string, BookEntry>>>>;

/** Early clues in a form shared by all that differ only in their order, places or digit names. */
export interface Opening {
  /** The rules and all but the last clue, such as `classic 1234=0/1`. */
  readonly page: string;
  /** The last clue, such as `1567=1/0`, if there is one. */
  readonly line: string;
  /** Turns a guess for these clues into the same guess for the book's clues. */
  readonly toBook: (guess: Code) => Code;
  /** The reverse. */
  readonly fromBook: (guess: Code) => Code;
}

export interface Answer {
  readonly secrets: number;
  /** The guesses still to come, summed over the secrets. */
  readonly total: number;
  readonly best: Code;
}

class OutOfWork extends Error {}

/** Answers exactly, over every legal guess, from a book or by search. It learns as it goes. */
export class Oracle {
  readonly #rules: Rules;
  readonly #hard: boolean;
  readonly #book: Book;
  readonly #table: ReplyTable;
  readonly #start: Position;
  readonly #search: Search;
  #workLimit = Infinity;

  /** The rules must be within `MAX_OPTIMAL_CODES`. */
  constructor(rules: Rules, hard: boolean, book: Book) {
    this.#rules = rules;
    this.#hard = hard;
    this.#book = book;
    const tick = (): void => {
      if (this.#search.work > this.#workLimit) throw new OutOfWork();
    };
    this.#search = new Search(rules, guessDigits(rules), { hard, tick });
    this.#table = this.#search.table;
    this.#start = Position.start(this.#table, secretDigits(rules));
  }

  /** Perfect play after clues that some secret fits. */
  answer(clues: readonly Clue[]): Answer {
    const { position, telling } = this.#follow(clues);
    return this.#answerAt(position, telling);
  }

  /** Perfect play after each reply that `guess` can draw, the win aside. */
  answersAfter(clues: readonly Clue[], guess: Code): (Answer & { readonly clue: Clue })[] {
    const { replies } = this.#table;
    const { position, telling } = this.#follow(clues);
    const positions = position.split(this.#table.indexOf(guess));
    positions.delete(replies.length - 1);
    return [...positions].map(([reply, next]) => {
      const clue = { guess, ...replies[reply]! };
      const path = next.size < position.size ? [...telling, clue] : telling;
      return { clue, ...this.#answerAt(next, path) };
    });
  }

  /** What `question` returns, unless it takes more than this much of the search's `work`. */
  within<Value>(work: number, question: () => Value): Value | undefined {
    this.#workLimit = this.#search.work + work;
    try {
      return question();
    } catch (error) {
      if (error instanceof OutOfWork) return undefined;
      throw error;
    } finally {
      this.#workLimit = Infinity;
    }
  }

  /** Clues that rule nothing out are dropped, so a repeated guess does not leave the book. */
  #follow(clues: readonly Clue[]): { position: Position; telling: Clue[] } {
    let position = this.#start;
    const telling: Clue[] = [];
    for (const clue of clues) {
      const next = position.after([clue]);
      if (!next) throw new RangeError('No secret fits these clues.');
      if (next.size === position.size) continue;
      telling.push(clue);
      position = next;
    }
    return { position, telling };
  }

  #answerAt(position: Position, clues: readonly Clue[]): Answer {
    const secrets = position.size;
    const opening =
      secrets < BOOK_CANDIDATES ? undefined : openingOf(this.#rules, this.#hard, clues);
    const entry = opening && this.#book[opening.page]?.[opening.line];
    if (entry) return { secrets, total: entry[0], best: opening.fromBook(entry[1]) };
    const { total, guess } = this.#search.solve(position);
    return { secrets, total, best: this.#table.codes[guess]! };
  }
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
    .reduce((lowest, opening) =>
      opening.page + opening.line < lowest.page + lowest.line ? opening : lowest,
    );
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
  const line = written.pop() ?? '';
  return { page: [title, ...written].join(' '), line, toBook, fromBook };
}
