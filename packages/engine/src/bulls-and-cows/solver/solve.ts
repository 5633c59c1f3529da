import { phrase } from '@parlour/messages';
import { fail, ok, type Result } from '../../result.ts';
import { contradiction, countCandidates } from '../candidates.ts';
import { HeuristicPlanner } from './heuristics.ts';
import { OptimalPlanner } from './optimal.ts';
import { totalOf, type Plan, type Planner, type PlannerOptions } from './plan.ts';
import { Pool, type Runner } from './pool.ts';
import { checkLimits, type SolveRequest } from './request.ts';
import { divideHeuristic, divideOptimal, type Order } from './tasks.ts';
import { formatTree, type PackedTree, type StrategyTree } from './tree.ts';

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

/** A {@link Solution} that is small enough to send and to keep. */
export interface PackedSolution extends Omit<Solution, 'tree'> {
  readonly tree: PackedTree;
}

/** How {@link solve} runs. */
export interface SolveOptions extends Pick<PlannerOptions, 'kernel'> {
  /**
   * Hears a rough share of the work done, from 0 to 1, every few hundredths of a second that this thread
   * works and after each task. It may throw to cancel.
   */
  readonly onProgress?: (done: number) => void;
  /** Other threads, each with a `Planner` for the same request. Without them, this one works. */
  readonly runners?: readonly Runner[];
  /**
   * Has the runners pass on, before it returns, any plans that have come. With it this thread works
   * beside them, and calls it about once a millisecond.
   */
  readonly poll?: () => void;
}

const TICKS_PER_REPORT = 20;

/** A thread's planner for a request that some secret fits. */
export function openPlanner(request: SolveRequest, options: PlannerOptions = {}): Planner {
  return new (request.strategy === 'optimal' ? OptimalPlanner : HeuristicPlanner)(request, options);
}

/** Works out a strategy from nothing: no book and no stored result. Its tree is made when read. */
export async function solve(
  request: SolveRequest,
  options?: SolveOptions,
): Promise<Result<Solution>> {
  const result = await solvePacked(request, options);
  if (!result.ok) return result;
  let tree: StrategyTree | undefined;
  return ok({
    ...result.value,
    get tree() {
      return (tree ??= JSON.parse(formatTree(result.value.tree)) as StrategyTree);
    },
  });
}

/** {@link solve}, for callers that never need the whole tree as objects. */
export async function solvePacked(
  request: SolveRequest,
  options: SolveOptions = {},
): Promise<Result<PackedSolution>> {
  const { rules, clues, maxGuesses = Infinity, strategy } = request;
  const tooManyCodes = checkLimits(request, 0);
  if (tooManyCodes) return tooManyCodes;
  const secrets = countCandidates(rules, clues);
  if (secrets === 0) return contradiction(rules, clues);
  const tooManySecrets = checkLimits(request, secrets);
  if (tooManySecrets) return tooManySecrets;

  const plan = await findPlan(request, secrets, options);
  if (!plan) return fail('no-strategy', phrase('solver.no-strategy', { cap: maxGuesses }));
  const { distribution } = plan;
  const worst = distribution.length;
  if (worst > maxGuesses) {
    return fail('no-strategy', phrase('solver.over-cap', { strategy, worst, cap: maxGuesses }));
  }
  const tree = { length: rules.length, nodes: plan.tree };
  return ok({ secrets, total: totalOf(plan), worst, distribution, tree });
}

async function findPlan(
  request: SolveRequest,
  secrets: number,
  { kernel, onProgress, runners = [], poll }: SolveOptions,
): Promise<Plan | undefined> {
  let done = 0;
  const advance = (share: number): void => onProgress?.(Math.min((done += share), 1));
  let ticks = 0;
  const tick = (): void => {
    if (++ticks % TICKS_PER_REPORT === 0) advance(0);
    poll?.();
  };
  const optimal = request.strategy === 'optimal' && new OptimalPlanner(request, { kernel, tick });
  const worksHere = poll !== undefined || runners.length === 0;
  const planner = worksHere ? optimal || openPlanner(request, { kernel, tick }) : undefined;
  const pool = new Pool(runners, planner);
  const order: Order = (makeTask, share, receive) =>
    pool.add(makeTask, (outcome) => {
      advance(share);
      receive(outcome);
    });

  const divide = optimal ? divideOptimal(order, optimal, request.first) : divideHeuristic(order);
  let plan: Plan | undefined;
  divide({ path: [], secrets, share: 1 }, (best) => (plan = best));
  await pool.finish(poll);
  return plan;
}
