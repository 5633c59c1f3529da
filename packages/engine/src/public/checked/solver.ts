import type { Seed } from '@parlour/rng/seed';
import * as coaching from '../../bulls-and-cows/coach/coach.ts';
import type { Review } from '../../bulls-and-cows/coach/review.ts';
import { parseGuess, type Code } from '../../bulls-and-cows/code.ts';
import type { Level } from '../../bulls-and-cows/duel/config.ts';
import { RULE_OPTIONS, type Rules } from '../../bulls-and-cows/rules.ts';
import type { Reply } from '../../bulls-and-cows/score.ts';
import * as requests from '../../bulls-and-cows/solver/request.ts';
import * as solver from '../../bulls-and-cows/solver/solve.ts';
import { fieldsOf, parseChoice, parseSwitch } from '../../input.ts';
import { ok, unwrap, type Result } from '../../result.ts';
import {
  attempt,
  checkUnwrapped,
  optionsOf,
  textOf,
  type Count,
  type Switch,
} from './arguments.ts';
import {
  cluesFrom,
  rulesFrom,
  type GivenClues,
  type GivenRules,
  type RuleOptions,
} from './bulls-arguments.ts';

/** What a guesser knows. A `BullsView` is one. */
export interface GivenSituation {
  readonly rules: GivenRules;
  readonly hard?: boolean | undefined;
  readonly clues: GivenClues;
}

/** What to solve. By default it is the `optimal` strategy for `classic`, with no clues. */
export interface SolveRequestOptions extends Omit<RuleOptions, 'rules'> {
  readonly rules?: Rules | string | undefined;
  readonly strategy?: string | undefined;
  readonly hard?: Switch | undefined;
  readonly maxGuesses?: Count | undefined;
  readonly clues?: GivenClues | undefined;
}

const LEVELS = { easy: 'easy', medium: 'medium', perfect: 'perfect' } as const;

/** Hints, reviews and the computer's moves. Keep one for a game, since it remembers its searches. */
export class Coach {
  readonly #coach = new coaching.Coach();

  /** A hint, or else which of the clues could be wrong. */
  consult(situation: GivenSituation): Result<coaching.Consultation> {
    return attempt(() => this.#coach.consult(situationFrom(situation)));
  }

  /** Grades the guesses of a game. */
  review(situation: GivenSituation): Result<Review> {
    return attempt(() => this.#coach.review(situationFrom(situation)));
  }

  /** The devious opponent's reply to a guess. */
  deviousReply(situation: GivenSituation, guess: Code): Reply {
    const checked = situationFrom(situation);
    return this.#coach.deviousReply(
      checked,
      unwrap(parseGuess(checked.rules, textOf(guess, 'A guess'))),
    );
  }

  /** The computer's guess in a duel. `seed` varies its choices. */
  duelGuess(situation: GivenSituation, level: Level, seed: Seed): Code {
    const chosen = unwrap(parseChoice(level, 'The level', LEVELS));
    return this.#coach.duelGuess(situationFrom(situation), chosen, textOf(seed, 'A seed'));
  }
}

/** Reads what to solve. A rule set past the limits is refused here, before any work. */
export function parseSolveRequest(
  options?: SolveRequestOptions,
  clues?: GivenClues,
): Result<requests.SolveRequest> {
  return attempt(() => {
    const fields = optionsOf(options, [
      ...Object.keys(RULE_OPTIONS),
      'strategy',
      'hard',
      'maxGuesses',
      'clues',
    ]);
    const { strategy, hard, maxGuesses, clues: held = [], ...named } = fields;
    const isNested = typeof named.rules === 'object' && Object.keys(named).length === 1;
    const rules = rulesFrom(isNested ? named.rules : named);
    return requests.parseSolveRequest(
      { ...rules, strategy, hard, maxGuesses },
      cluesFrom(rules, clues ?? held),
    );
  });
}

/** Works out a strategy from nothing, on this thread. */
export async function solve(
  request: SolveRequestOptions,
  options?: Pick<solver.SolveOptions, 'onProgress'>,
): Promise<Result<solver.Solution>> {
  const checked = attempt(() => ok(optionsOf(options, ['onProgress'])));
  if (!checked.ok) return checked;
  const parsed = parseSolveRequest(request);
  return parsed.ok ? solver.solve(parsed.value, options) : parsed;
}

function situationFrom(input: unknown): coaching.Situation {
  checkUnwrapped(input, 'The situation');
  // A game's view holds much else besides.
  const isView = 'status' in fieldsOf(input);
  const fields = isView ? fieldsOf(input) : optionsOf(input, ['rules', 'hard', 'clues']);
  const rules = rulesFrom(fields.rules);
  const hard = unwrap(parseSwitch(fields.hard, 'Hard mode'));
  return { rules, hard, clues: cluesFrom(rules, fields.clues) };
}
