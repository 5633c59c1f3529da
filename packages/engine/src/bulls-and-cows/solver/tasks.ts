// Cuts the top of a tree into tasks for threads, and joins their plans.
import { IMPOSSIBLE } from '@parlour/kernel/limits';
import type { Clue, Code } from '../score.ts';
import type { OptimalPlanner } from './optimal.ts';
import { joinPlans, totalOf, type Fork, type Plan, type Task } from './plan.ts';
import type { Receiver } from './pool.ts';

/** Has a task done. `share` is its part of the whole work. */
export type Order = (makeTask: () => Task, share: number, receive: Receiver) => void;

/** A position to plan. */
interface Part {
  readonly path: readonly Clue[];
  readonly secrets: number;
  /** Its part of the whole work. */
  readonly share: number;
}

type PlanReceiver = (plan: Plan | undefined) => void;

/** Sets about the plan of a position. */
export type Divider = (part: Part, receive: PlanReceiver) => void;

/** Positions this small are one task, and so are those this deep in the optimal search. */
const TASK_SECRETS = 100;
const TASK_DEPTH = 2;
/** The first guess at a position is worked out in full; the others only have to be refuted. */
const FIRST_GUESS_EFFORT = 2;
/** A heuristic's position is one task once it has no more than this part of the work. */
const TASK_SHARE = 1 / 64;
/** The part of a heuristic's work that goes into the next guess. Symmetry makes the first cheap. */
const FORK_EFFORT = 0.1;

/** A heuristic's large position is a task for its guess, and then its groups, the largest first. */
export function divideHeuristic(order: Order): Divider {
  return function divide({ path, secrets, share }, receive) {
    if (path.length > 0 && (share <= TASK_SHARE || secrets <= TASK_SECRETS)) {
      return order(
        () => ({ path }),
        share,
        ({ plan }) => receive(plan),
      );
    }
    const own = path.length > 0 ? share * FORK_EFFORT : 0;
    order(
      () => ({ path, onlyFork: true }),
      own,
      ({ fork }) => {
        const groups = fork!.groups.toSorted((a, b) => b.secrets - a.secrets);
        planFork({ ...fork!, groups }, { path, secrets, share: share - own }, 1, divide, receive);
      },
    );
  };
}

/**
 * A position's most promising guess goes first, its groups side by side; then the other guesses run
 * side by side, each against the best total so far. It asks the planner everything at the outset,
 * since plans may come in while that is searching.
 */
export function divideOptimal(order: Order, planner: OptimalPlanner, opening?: Code): Divider {
  return function divide(part, receive) {
    const { path, secrets, share } = part;
    // The work grows about as the square of a group's size.
    const planAfter = (guess: Code, share: number, done: PlanReceiver): void =>
      planFork(planner.fork(path, guess), { ...part, share }, 2, divide, done);
    if (opening && path.length === 0) return planAfter(opening, share, receive);
    if (path.length === TASK_DEPTH || secrets <= TASK_SECRETS) {
      return order(
        () => ({ path }),
        share,
        ({ plan }) => receive(plan),
      );
    }
    const [first, ...others] = planner.contenders(path);
    const each = share / (FIRST_GUESS_EFFORT + others.length);
    if (first === undefined) return receive(undefined);
    planAfter(first, FIRST_GUESS_EFFORT * each, (best) => {
      const limit = (): number => (best ? totalOf(best) : IMPOSSIBLE);
      const challenge = (guess: Code, done: PlanReceiver): void => {
        const makeTask = (): Task => ({ path, challenger: { guess, limit: limit() } });
        order(makeTask, each, ({ plan }) => {
          if (plan && totalOf(plan) < limit()) best = plan;
          done(plan);
        });
      };
      planAll(others, challenge, () => receive(best));
    });
  };
}

/** Plans each group of a guess. Their shares of the work go as this power of their sizes. */
function planFork(
  { guess, groups: all }: Fork,
  { path, share }: Part,
  power: number,
  divide: Divider,
  receive: PlanReceiver,
): void {
  const groups = all.filter(({ reply }) => reply.bulls < guess.length);
  const effort = groups.reduce((sum, { secrets }) => sum + secrets ** power, 0);
  const planGroup = ({ reply, secrets }: Fork['groups'][number], done: PlanReceiver): void => {
    const part = (share * secrets ** power) / effort;
    divide({ path: [...path, { guess, ...reply }], secrets, share: part }, done);
  };
  planAll(groups, planGroup, (plans) => {
    if (!plans.every((plan) => plan !== undefined)) return receive(undefined);
    const branches = groups.map(({ reply }, index) => [reply, plans[index]!] as const);
    receive(joinPlans(guess, groups.length < all.length, branches));
  });
}

/** `Promise.all` for callbacks: starts a plan for each item, and passes them all on after the last. */
function planAll<Item>(
  items: readonly Item[],
  start: (item: Item, receive: PlanReceiver) => void,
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
