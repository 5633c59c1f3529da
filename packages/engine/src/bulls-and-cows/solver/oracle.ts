import type { Code } from '../code.ts';
import { guessDigits, secretDigits, type Rules } from '../rules.ts';
import type { Clue } from '../score.ts';
import { BOOK_CANDIDATES, openingOf, type Book } from './opening.ts';
import { Position } from './position.ts';
import { Search } from './search.ts';
import type { ReplyTable } from './table.ts';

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

  /** The rules must be within the solver's `MAX_CODES`. */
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
    const entry = opening && this.#book[opening.key];
    if (entry) return { secrets, total: entry[0], best: opening.fromBook(entry[1]) };
    const { total, guess } = this.#search.solve(position);
    return { secrets, total, best: this.#table.codes[guess]! };
  }
}
