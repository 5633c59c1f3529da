import { ok, unwrap, type Result } from '../../result.ts';
import {
  checkListable,
  contradiction,
  countCandidates,
  listCandidates,
  wordsThatFit,
} from '../candidates.ts';
import { findClash } from '../clues.ts';
import { countCodes, MAX_OPTIMAL_CODES } from '../codes.ts';
import { ruleSetName, type Rules } from '../rules.ts';
import { isWin, sameReply, score, type Clue, type Code, type Reply } from '../score.ts';
import book from './book.json' with { type: 'json' };
import { Estimate } from './estimate.ts';
import { Oracle, type Book } from './oracle.ts';

/** What is best in a position. */
export interface Advice {
  /** How many secrets fit the clues. */
  readonly remaining: number;
  readonly best: Code;
  /** The mean guesses still to come, `best` included. */
  readonly expectedGuesses: number;
  /** Whether this is proved. If not, it is an estimate. */
  readonly exact: boolean;
}

/** {@link Advice} with the secrets that fit, ascending: the first {@link MAX_LISTED}. */
export interface Hint extends Advice {
  readonly candidates: readonly Code[];
  /** Whether `best` is one of the secrets that fit. */
  readonly canWin: boolean;
  /** How many rare words fit beside these, if any do. The advice supposes a familiar secret. */
  readonly rarer?: number;
  /** Whether a limit makes this the round's last guess. */
  readonly isLast?: true;
}

/** {@link Advice} on a position where a guess was made. If that was a best one, it is `best`. */
export interface Grade extends Advice {
  /** The mean guesses that it takes beyond `expectedGuesses`. */
  readonly lost: number;
}

const MAX_LISTED = 10_000;

/** A custom rule set's search gives way to an estimate after this much work: 0.15 to 0.4 s. */
const PATIENCE = 20_000_000;
const MOST_SECRETS_SEARCHED = 5040;

/**
 * Gives advice while a player waits: always exact under the named rule sets, and otherwise exact
 * when a short search is enough. Keep one for a whole game, since it remembers its searches.
 */
export class Advisor {
  readonly rules: Rules;
  readonly hard: boolean;
  #oracle: Oracle | undefined;

  constructor(rules: Rules, hard: boolean = false) {
    this.rules = rules;
    this.hard = hard;
  }

  /** A best next guess. Fails with `contradiction` or `too-large`. */
  advise(clues: readonly Clue[]): Result<Advice> {
    const counted = this.#count(clues);
    if (!counted.ok) return counted;
    const remaining = counted.value;
    const won = clues.find(isWin);
    if (won) return ok({ remaining, best: won.guess, expectedGuesses: 0, exact: true });
    if (remaining <= 2) {
      const best = listCandidates(this.rules, clues, 1)[0]!;
      return ok({ remaining, best, expectedGuesses: (remaining + 1) / 2, exact: true });
    }
    const answer = this.#ask(remaining, (oracle) => oracle.answer(clues));
    if (answer) {
      const { best, total } = answer;
      return ok({ remaining, best, expectedGuesses: total / remaining, exact: true });
    }
    const estimate = new Estimate(this.rules, this.hard, clues, remaining);
    const { best } = estimate;
    return ok({ remaining, best, expectedGuesses: estimate.guessesAfter(best), exact: false });
  }

  /** {@link advise}, with the secrets that fit. */
  hint(clues: readonly Clue[]): Result<Hint> {
    const advice = this.advise(clues);
    if (!advice.ok) return advice;
    const { remaining, best, expectedGuesses, exact } = advice.value;
    const candidates = listCandidates(this.rules, clues, MAX_LISTED);
    const canWin = findClash(this.rules, clues, best) === undefined;
    const rarer = this.rules.words && wordsThatFit(this.rules, clues).rarer.length;
    return ok({
      remaining,
      candidates,
      best,
      expectedGuesses,
      exact: exact && !rarer,
      canWin,
      ...(rarer && { rarer }),
    });
  }

  /** What a guess cost. Some secret must fit the clues, and none of them may be a win. */
  grade(clues: readonly Clue[], guess: Code): Grade {
    const remaining = unwrap(this.#count(clues));
    const grade =
      this.#gradeAmongTwo(clues, guess, remaining) ??
      this.#ask(remaining, (oracle) => {
        const { best, total } = oracle.answer(clues);
        const rest = oracle.answersAfter(clues, guess).reduce((sum, next) => sum + next.total, 0);
        const lost = (remaining + rest - total) / remaining;
        return { remaining, best, expectedGuesses: total / remaining, lost, exact: true };
      }) ??
      this.#estimateGrade(clues, guess, remaining);
    return grade.lost === 0 ? { ...grade, best: guess } : grade;
  }

  /** The reply after which perfect play takes longest; a win only when nothing else is left. */
  hardestReply(clues: readonly Clue[], guess: Code): Result<Reply> {
    const counted = this.#count(clues);
    if (!counted.ok) return counted;
    const remaining = counted.value;
    if (remaining === 1) return ok(score(listCandidates(this.rules, clues, 1)[0]!, guess));
    const answers = this.#ask(remaining, (oracle) => oracle.answersAfter(clues, guess));
    if (!answers) return ok(new Estimate(this.rules, this.hard, clues, remaining).commonest(guess));
    const { clue } = answers.toSorted(
      (a, b) => b.total * a.secrets - a.total * b.secrets || b.secrets - a.secrets,
    )[0]!;
    return ok({ bulls: clue.bulls, cows: clue.cows });
  }

  #count(clues: readonly Clue[]): Result<number> {
    const tooLarge = checkListable(this.rules);
    if (tooLarge) return tooLarge;
    const remaining = countCandidates(this.rules, clues);
    return remaining > 0 ? ok(remaining) : contradiction(this.rules, clues);
  }

  /** The end of a game needs no search, so it is exact under any rules. */
  #gradeAmongTwo(clues: readonly Clue[], guess: Code, remaining: number): Grade | undefined {
    if (remaining > 2) return undefined;
    const [best = '', other = best] = listCandidates(this.rules, clues);
    const tellsApart = !sameReply(score(best, guess), score(other, guess));
    const lost = guess === best || guess === other ? 0 : tellsApart ? 0.5 : 1;
    return { remaining, best, expectedGuesses: (remaining + 1) / 2, lost, exact: true };
  }

  #estimateGrade(clues: readonly Clue[], guess: Code, remaining: number): Grade {
    const estimate = new Estimate(this.rules, this.hard, clues, remaining);
    const played = estimate.guessesAfter(guess);
    // The player may have found a better guess than any in the sample.
    const expectedGuesses = Math.min(played, estimate.guessesAfter(estimate.best));
    const lost = played - expectedGuesses;
    return { remaining, best: estimate.best, expectedGuesses, lost, exact: false };
  }

  #ask<Value>(remaining: number, question: (oracle: Oracle) => Value): Value | undefined {
    if (this.rules.words) return undefined;
    if (countCodes(this.rules) > MAX_OPTIMAL_CODES || remaining > MOST_SECRETS_SEARCHED)
      return undefined;
    const oracle = (this.#oracle ??= new Oracle(this.rules, this.hard, book as unknown as Book));
    return oracle.within(ruleSetName(this.rules) ? Infinity : PATIENCE, () => question(oracle));
  }
}
