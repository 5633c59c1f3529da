import type { Kernel } from '@parlour/kernel/scan';
import { guessDigits, secretDigits } from '../rules.ts';
import type { Clue, Code, Reply } from '../score.ts';
import type { SolveRequest } from './request.ts';
import { joinTrees } from './tree.ts';

/** A way to find every secret of a position. */
export interface Plan {
  /** The nodes of a packed tree. */
  readonly tree: Uint8Array;
  /** How many secrets it finds with the first guess, the second, and so on. */
  readonly distribution: readonly number[];
}

/** A guess, and how many secrets give each reply to it. */
export interface Fork {
  readonly guess: Code;
  readonly groups: readonly { readonly reply: Reply; readonly secrets: number }[];
}

/** A piece of a request that can be worked out by itself. It is plain data, for workers. */
export interface Task {
  /** The way from the request's position to this one. */
  readonly path: readonly Clue[];
  /** For the optimal search: the guess to start with, and the total that it must beat. */
  readonly challenger?: { readonly guess: Code; readonly limit: number };
  /** For a heuristic: asks only for the next guess, so that its groups can be tasks too. */
  readonly onlyFork?: true;
}

/** What a task came to. There is no plan if none fits the cap or beats the limit. */
export interface Outcome {
  readonly plan?: Plan | undefined;
  readonly fork?: Fork;
}

/** Does the tasks of one request. Each thread has its own. */
export interface Planner {
  run(task: Task): Outcome;
}

/** How a {@link Planner} is set up. */
export interface PlannerOptions {
  /** SIMD unless given. */
  readonly kernel?: Kernel;
  /** Called about once a millisecond of work. It may throw to stop the work. */
  readonly tick?: () => void;
}

/** The plan that starts with `guess` and goes on with the plan of each reply that does not win. */
export function joinPlans(
  guess: Code,
  canWin: boolean,
  branches: readonly (readonly [Reply, Plan])[],
): Plan {
  const distribution = [canWin ? 1 : 0];
  for (const [, plan] of branches) {
    plan.distribution.forEach((secrets, index) => {
      distribution[index + 1] = (distribution[index + 1] ?? 0) + secrets;
    });
  }
  const trees = branches.map(([reply, { tree }]) => [reply, tree] as const);
  return { tree: joinTrees(guess, canWin, trees), distribution };
}

export function totalOf({ distribution }: Plan): number {
  return distribution.reduce((total, secrets, index) => total + secrets * (index + 1), 0);
}

/** The digits to guess with. A 0 under `classic` helps in some positions, but not from the start. */
export function alphabetOf({ rules, strategy, clues, first }: SolveRequest): readonly string[] {
  const isOpened = clues.length > 0 || (first && (strategy === 'optimal' || first.includes('0')));
  return isOpened ? guessDigits(rules) : secretDigits(rules);
}
