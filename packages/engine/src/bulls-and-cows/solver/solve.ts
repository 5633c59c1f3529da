import { fail, ok, type Result } from '../../result.ts';
import { counted } from '../../words.ts';
import { contradiction } from '../candidates.ts';
import type { Code } from '../code.ts';
import type { Clue } from '../score.ts';
import { IMPOSSIBLE } from './bounds.ts';
import { joinPlans, totalOf, type Plan, type StrategyTree } from './plan.ts';
import { Planner, type PlannerOptions } from './planner.ts';
import { Pool, type Runner } from './pool.ts';
import { checkLimits, type SolveRequest } from './request.ts';

/** A strategy, and how it fares over every secret. */
export interface Solution {
  readonly secrets: number;
  /** The guesses taken, summed over the secrets. */
  readonly total: number;
  /** The most guesses that any secret takes. */
  readonly worst: number;
  /** How many secrets are found with one guess, with two, and so on. */
  readonly distribution: readonly number[];
  readonly tree: StrategyTree;
}

/** How {@link solve} runs. */
export interface SolveOptions extends Pick<PlannerOptions, 'kernel'> {
  /**
   * Hears a rough share of the work done, from 0 to 1, every few milliseconds that this thread
   * works and after each task. It may throw to cancel.
   */
  readonly onProgress?: (done: number) => void;
  /** Other threads, each with a `Planner` for the same request. Without them, this one works. */
  readonly runners?: readonly Runner[];
}

/** Positions this deep, or this small, are one task. */
const TASK_DEPTH = 2;
const TASK_SECRETS = 100;
/** The first guess at a position is worked out in full; the others only have to be refuted. */
const FIRST_GUESS_EFFORT = 2;

/** Works out a strategy from nothing: no book and no stored result. */
export async function solve(
  request: SolveRequest,
  { kernel, onProgress, runners = [] }: SolveOptions = {},
): Promise<Result<Solution>> {
  const tooManyCodes = checkLimits(request, 0);
  if (tooManyCodes) return tooManyCodes;
  let done = 0;
  const advance = (share: number): void => onProgress?.(Math.min((done += share), 1));
  const planner = new Planner(request, { kernel, tick: () => advance(0) });
  const { secrets } = planner;
  if (secrets === 0) return contradiction(request.rules, request.clues);
  const tooManySecrets = checkLimits(request, secrets);
  if (tooManySecrets) return tooManySecrets;

  const pool = new Pool(runners.length > 0 ? runners : [(task) => planner.run(task)]);
  const plan = await new Coordinator(planner, pool, advance).bestPlan([], secrets, 1);
  const { maxGuesses = Infinity, strategy } = request;
  if (!plan || plan.distribution.length > maxGuesses) {
    const cap = counted(maxGuesses, 'guess', 'guesses');
    return fail(
      'no-strategy',
      plan
        ? `The strategy "${strategy}" needs up to ${plan.distribution.length} guesses; the cap is ${maxGuesses}.`
        : `No strategy finds every secret within ${cap}.`,
    );
  }
  const { distribution, tree } = plan;
  return ok({ secrets, total: totalOf(plan), worst: distribution.length, distribution, tree });
}

/**
 * Cuts the top of the tree into tasks. A position's most promising guess goes first, its groups
 * side by side; then the other guesses run side by side, each against the best total so far.
 */
class Coordinator {
  readonly #planner: Planner;
  readonly #pool: Pool;
  readonly #advance: (share: number) => void;

  constructor(planner: Planner, pool: Pool, advance: (share: number) => void) {
    this.#planner = planner;
    this.#pool = pool;
    this.#advance = advance;
  }

  /** `share` is this position's part of the whole work. */
  async bestPlan(path: readonly Clue[], secrets: number, share: number): Promise<Plan | undefined> {
    if (path.length === TASK_DEPTH || secrets <= TASK_SECRETS) {
      return this.#pool.run(
        () => ({ path }),
        () => this.#advance(share),
      );
    }
    const [first, ...others] = this.#planner.contenders(path);
    const each = share / (FIRST_GUESS_EFFORT + others.length);
    if (first === undefined) return undefined;
    let best = await this.#planAfter(path, first, secrets, FIRST_GUESS_EFFORT * each);
    const limit = (): number => (best ? totalOf(best) : IMPOSSIBLE);
    const keepIfBetter = (plan: Plan | undefined): void => {
      if (plan && totalOf(plan) < limit()) best = plan;
      this.#advance(each);
    };
    await Promise.all(
      others.map((guess) =>
        this.#pool.run(() => ({ path, challenger: { guess, limit: limit() } }), keepIfBetter),
      ),
    );
    return best;
  }

  async #planAfter(
    path: readonly Clue[],
    guess: Code,
    secrets: number,
    share: number,
  ): Promise<Plan | undefined> {
    const all = this.#planner.split(path, guess);
    const groups = all.filter(({ reply }) => reply.bulls < guess.length);
    if (groups[0]?.secrets === secrets) return undefined;
    // The work grows about as the square of a group's size.
    const effort = groups.reduce((sum, group) => sum + group.secrets ** 2, 0);
    const plans = await Promise.all(
      groups.map(({ reply, secrets }) =>
        this.bestPlan([...path, { guess, ...reply }], secrets, (share * secrets ** 2) / effort),
      ),
    );
    if (!plans.every((plan) => plan !== undefined)) return undefined;
    const branches = groups.map(({ reply }, index) => [reply, plans[index]!] as const);
    return joinPlans(guess, groups.length < all.length, branches);
  }
}
