import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { formatClue, MAX_CLUES } from '../../bulls-and-cows/clues.ts';
import type { Rival } from '../../bulls-and-cows/coach/champion/rival.ts';
import * as coaching from '../../bulls-and-cows/coach/coach.ts';
import type { Review } from '../../bulls-and-cows/coach/review.ts';
import { parseGuess, parseSecret } from '../../bulls-and-cows/code.ts';
import type { Level } from '../../bulls-and-cows/duel/config.ts';
import { parseRules } from '../../bulls-and-cows/rule-options.ts';
import type { Rules } from '../../bulls-and-cows/rules.ts';
import { fitsClue, type Code, type Reply } from '../../bulls-and-cows/score.ts';
import * as requests from '../../bulls-and-cows/solver/request.ts';
import * as solver from '../../bulls-and-cows/solver/solve.ts';
import { checkFields, fieldsOf, parseChoice, parseSwitch } from '../../input.ts';
import type { Given } from '../../options.ts';
import { unwrap, type Result } from '../../result.ts';
import {
  attempt,
  countOf,
  optionsOf,
  refuse,
  reject,
  seedOf,
  textOf,
  unwrapped,
} from './arguments.ts';
import { cluesFrom, rulesFrom, type GivenClues, type GivenRules } from './bulls-arguments.ts';

/** What a guesser knows. A `BullsView` is one. */
export interface GivenSituation {
  readonly rules: GivenRules;
  readonly hard?: boolean | undefined;
  readonly clues: GivenClues;
  /** The round's limit on guesses. */
  readonly guesses?: number | undefined;
}

/** What to solve. By default it is the `optimal` strategy for `classic`, with no clues. */
export interface SolveRequestOptions extends Given<Rules & Omit<requests.SolveRequest, 'clues'>> {
  readonly clues?: GivenClues | undefined;
}

/** The other side of a duel, as the computer knows it. */
export interface GivenRival {
  /** The computer's own secret. */
  readonly secret: Code;
  /** The other side's guesses at it. */
  readonly clues: GivenClues;
}

const LEVELS = {
  easy: 'easy',
  medium: 'medium',
  perfect: 'perfect',
  champion: 'champion',
} as const;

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
    const code = unwrap(parseGuess(checked.rules, textOf(guess, phrase('argument.guess'))));
    return this.#coach.deviousReply(checked, code);
  }

  /** The computer's guess in a duel. `seed` varies its choices. The `champion` needs its `rival`. */
  duelGuess(situation: GivenSituation, level: Level, seed: Seed, rival?: GivenRival): Code {
    const chosen = unwrap(parseChoice(level, phrase('argument.level'), LEVELS));
    const checked = situationFrom(situation);
    const known = chosen === 'champion' ? rivalFrom(checked.rules, rival) : undefined;
    return this.#coach.duelGuess(checked, chosen, seedOf(seed), known);
  }
}

/** Reads what to solve. A rule set past the limits is refused here, before any work. */
export function parseSolveRequest(
  options?: SolveRequestOptions,
  clues?: GivenClues,
): Result<requests.SolveRequest> {
  return attempt(() => {
    const known = [...Object.keys(requests.SOLVE_OPTIONS), 'clues'];
    const { clues: held = [], ...fields } = optionsOf(options, known);
    // A request holds its rules as an object.
    const { rules: nested, ...others } = fields;
    const flat = typeof nested === 'object' ? { ...rulesFrom(nested), ...others } : fields;
    const rules = unwrap(parseRules(flat));
    return (
      requests.refuseWords(rules) ??
      requests.parseSolveRequest(flat, cluesFrom(rules, clues ?? held))
    );
  });
}

/** Works out a strategy from nothing, on this thread. */
export async function solve(
  request: SolveRequestOptions,
  options?: Pick<solver.SolveOptions, 'onProgress'>,
): Promise<Result<solver.Solution>> {
  const parsed = checkFields(options, ['onProgress']) ?? parseSolveRequest(request);
  return parsed.ok ? solver.solve(parsed.value, options) : parsed;
}

function rivalFrom(rules: Rules, input: unknown): Rival {
  if (input === undefined) refuse(phrase('argument.rival'), phrase('argument.wanted.rival'), input);
  const fields = optionsOf(input, ['secret', 'clues']);
  const secret = unwrap(parseSecret(rules, textOf(fields.secret, phrase('argument.own-secret'))));
  const clues = cluesFrom(rules, fields.clues);
  const broken = clues.find((clue) => !fitsClue(secret, clue));
  if (broken) reject(phrase('solver.ruled-out', { clue: formatClue(broken), secret }));
  return { secret, clues };
}

function situationFrom(input: unknown): coaching.Situation {
  // A game's view holds much else besides.
  const isView = 'status' in fieldsOf(unwrapped(input, phrase('argument.situation')));
  const fields = isView ? fieldsOf(input) : optionsOf(input, ['rules', 'hard', 'clues', 'guesses']);
  const rules = rulesFrom(fields.rules);
  const hard = unwrap(parseSwitch(fields.hard, phrase('argument.hard')));
  const guesses =
    fields.guesses === undefined
      ? undefined
      : countOf(fields.guesses, phrase('argument.limit'), 1, MAX_CLUES);
  return { rules, hard, clues: cluesFrom(rules, fields.clues), guesses };
}
