import { IMPOSSIBLE } from '@parlour/kernel/limits';
import { phrase } from '@parlour/messages';
import { fail, ok, type Result } from '../../result.ts';
import { contradiction } from '../candidates.ts';
import type { Clue, Code } from '../score.ts';
import { joinPlans, totalOf, type Plan, type StrategyTree } from './plan.ts';
import { Planner, type PlannerOptions, type Task } from './planner.ts';
import { Pool, type Receiver, type Runner } from './pool.ts';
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

/** Has a task done. `share` is its part of the whole work. */
type Order = (makeTask: () => Task, share: number, receive: Receiver) => void;

/** Positions this deep, or this small, are one task. */
const TASK_DEPTH = 2;
const TASK_SECRETS = 100;
/** The first guess at a position is worked out in full; the others only have to be refuted. */
const FIRST_GUESS_EFFORT = 2;
const TICKS_PER_REPORT = 20;

/** Works out a strategy from nothing: no book and no stored result. */
export async function solve(
  request: SolveRequest,
  { kernel, onProgress, runners = [], poll }: SolveOptions = {},
): Promise<Result<Solution>> {
  const tooManyCodes = checkLimits(request, 0);
  if (tooManyCodes) return tooManyCodes;
  let done = 0;
  const advance = (share: number): void => onProgress?.(Math.min((done += share), 1));
  let ticks = 0;
  const tick = (): void => {
    if (++ticks % TICKS_PER_REPORT === 0) advance(0);
    poll?.();
  };
  const planner = new Planner(request, { kernel, tick });
  const { secrets } = planner;
  if (secrets === 0) return contradiction(request.rules, request.clues);
  const tooManySecrets = checkLimits(request, secrets);
  if (tooManySecrets) return tooManySecrets;

  const pool = new Pool(runners);
  const order: Order = (makeTask, share, receive) =>
    pool.add(makeTask, (plan) => {
      advance(share);
      receive(plan);
    });
  let plan = undefined as Plan | undefined;
  coordinate(planner, order, (best) => (plan = best));
  await pool.finish(poll || runners.length === 0 ? (task) => planner.run(task) : undefined);
  const { maxGuesses = Infinity, strategy } = request;
  if (!plan) return fail('no-strategy', phrase('solver.no-strategy', { cap: maxGuesses }));
  const { distribution, tree } = plan;
  const worst = distribution.length;
  if (worst > maxGuesses) {
    return fail('no-strategy', phrase('solver.over-cap', { strategy, worst, cap: maxGuesses }));
  }
  return ok({ secrets, total: totalOf(plan), worst, distribution, tree });
}

/**
 * Cuts the top of the tree into tasks. A position's most promising guess goes first, its groups
 * side by side; then the other guesses run side by side, each against the best total so far.
 * It asks the planner everything at the outset, since plans may come in while that is searching.
 */
function coordinate(planner: Planner, order: Order, receivePlan: Receiver): void {
  bestPlan([], planner.secrets, 1, receivePlan);

  function bestPlan(
    path: readonly Clue[],
    secrets: number,
    share: number,
    receive: Receiver,
  ): void {
    if (path.length === TASK_DEPTH || secrets <= TASK_SECRETS) {
      return order(() => ({ path }), share, receive);
    }
    const [first, ...others] = planner.contenders(path);
    const each = share / (FIRST_GUESS_EFFORT + others.length);
    if (first === undefined) return receive(undefined);
    planAfter(path, first, secrets, FIRST_GUESS_EFFORT * each, (best) => {
      const limit = (): number => (best ? totalOf(best) : IMPOSSIBLE);
      const challenge = (guess: Code, done: Receiver): void => {
        const makeTask = (): Task => ({ path, challenger: { guess, limit: limit() } });
        order(makeTask, each, (plan) => {
          if (plan && totalOf(plan) < limit()) best = plan;
          done(plan);
        });
      };
      planAll(others, challenge, () => receive(best));
    });
  }

  function planAfter(
    path: readonly Clue[],
    guess: Code,
    secrets: number,
    share: number,
    receive: Receiver,
  ): void {
    const all = planner.split(path, guess);
    const groups = all.filter(({ reply }) => reply.bulls < guess.length);
    if (groups[0]?.secrets === secrets) return receive(undefined);
    // The work grows about as the square of a group's size.
    const effort = groups.reduce((sum, group) => sum + group.secrets ** 2, 0);
    const planGroup = ({ reply, secrets }: (typeof groups)[number], done: Receiver): void =>
      bestPlan([...path, { guess, ...reply }], secrets, (share * secrets ** 2) / effort, done);
    planAll(groups, planGroup, (plans) => {
      if (!plans.every((plan) => plan !== undefined)) return receive(undefined);
      const branches = groups.map(({ reply }, index) => [reply, plans[index]!] as const);
      receive(joinPlans(guess, groups.length < all.length, branches));
    });
  }
}

/** `Promise.all` for callbacks: starts a plan for each item, and passes them all on after the last. */
function planAll<Item>(
  items: readonly Item[],
  start: (item: Item, receive: Receiver) => void,
  receive: (plans: (Plan | undefined)[]) => void,
): void {
  const plans: (Plan | undefined)[] = [];
  let missing = items.length;
  if (missing === 0) receive(plans);
  items.forEach((item, index) =>
    start(item, (plan) => {
      plans[index] = plan;
      if (--missing === 0) receive(plans);
    }),
  );
}
