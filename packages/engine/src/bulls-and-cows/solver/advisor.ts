import { ok, type Result } from '../../result.ts';
import { checkListable, contradiction, countCandidates, listCandidates } from '../candidates.ts';
import type { Code } from '../code.ts';
import { countCodes } from '../codes.ts';
import { ruleSetName, type Rules } from '../rules.ts';
import type { Clue } from '../score.ts';
import book from './book.json' with { type: 'json' };
import { Estimate } from './estimate.ts';
import type { Book } from './opening.ts';
import { Oracle } from './oracle.ts';
import { MAX_CODES } from './request.ts';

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
}

/** The most candidates that a hint lists. */
export const MAX_LISTED = 10_000;

/** A custom rule set's search gives way to an estimate after this much work: about 0.3 s. */
const PATIENCE = 25_000_000;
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
  hint(clues: readonly Clue[]): Result<Hint> {
    const remaining = this.#count(clues);
    if (!remaining.ok) return remaining;
    const { best, expectedGuesses, exact } = this.#advise(clues, remaining.value);
    const candidates = listCandidates(this.rules, clues, MAX_LISTED);
    return ok({ remaining: remaining.value, candidates, best, expectedGuesses, exact });
  }

  #count(clues: readonly Clue[]): Result<number> {
    const tooLarge = checkListable(this.rules);
    if (tooLarge) return tooLarge;
    const remaining = countCandidates(this.rules, clues);
    return remaining > 0 ? ok(remaining) : contradiction(this.rules, clues);
  }

  #advise(clues: readonly Clue[], remaining: number): Advice {
    const last = clues.find(({ bulls }) => bulls === this.rules.length);
    if (last) return { remaining, best: last.guess, expectedGuesses: 0, exact: true };
    if (remaining <= 2) {
      const best = listCandidates(this.rules, clues, 1)[0]!;
      return { remaining, best, expectedGuesses: (remaining + 1) / 2, exact: true };
    }
    const answer = this.#ask(remaining, (oracle) => oracle.answer(clues));
    if (answer) {
      return {
        remaining,
        best: answer.best,
        expectedGuesses: answer.total / remaining,
        exact: true,
      };
    }
    const estimate = new Estimate(this.rules, this.hard, clues, remaining);
    const { best } = estimate;
    return { remaining, best, expectedGuesses: estimate.guessesAfter(best), exact: false };
  }

  #ask<Value>(remaining: number, question: (oracle: Oracle) => Value): Value | undefined {
    if (countCodes(this.rules) > MAX_CODES || remaining > MOST_SECRETS_SEARCHED) return undefined;
    const oracle = (this.#oracle ??= new Oracle(this.rules, this.hard, book as unknown as Book));
    return oracle.within(ruleSetName(this.rules) ? Infinity : PATIENCE, () => question(oracle));
  }
}
