import { countCandidates } from '../candidates.ts';
import { findClash } from '../clues.ts';
import { allCodes } from '../codes.ts';
import { guessDigits, secretDigits, type Rules } from '../rules.ts';
import { possibleReplies, type Clue, type Code } from '../score.ts';
import {
  BOOK_CANDIDATES,
  BOOK_DEPTH,
  openingOf,
  Oracle,
  type Book,
  type BookEntry,
} from './oracle.ts';

export function writeBook(rules: Rules, hard: boolean): Book {
  const oracle = new Oracle(rules, hard, {});
  const book: Record<string, Record<string, BookEntry>> = {};

  const enter = (clues: readonly Clue[], secrets: number): void => {
    const { page, line, toBook } = openingOf(rules, hard, clues)!;
    const lines = (book[page] ??= {});
    if (line in lines) return;
    const { total, best } = oracle.answer(clues);
    lines[line] = [total, toBook(best)];
    if (clues.length === BOOK_DEPTH) return;
    for (const guess of nextGuesses(rules, clues)) {
      if (hard && findClash(rules, clues, guess)) continue;
      for (const reply of possibleReplies(rules.length)) {
        const next = [...clues, { guess, ...reply }];
        const left = countCandidates(rules, next);
        if (left >= BOOK_CANDIDATES && left < secrets) enter(next, left);
      }
    }
  };
  enter([], countCandidates(rules, []));
  return book;
}

/** Every guess but for the names of its new digits, which are taken from the lowest up. */
function nextGuesses(rules: Rules, clues: readonly Clue[]): Code[] {
  const played = clues.map(({ guess }) => guess).join('');
  const unplayed = secretDigits(rules).filter((digit) => !played.includes(digit));
  return allCodes(rules, guessDigits(rules)).filter((guess) =>
    [...new Set(guess)]
      .filter((digit) => unplayed.includes(digit))
      .every((digit, index) => digit === unplayed[index]),
  );
}
