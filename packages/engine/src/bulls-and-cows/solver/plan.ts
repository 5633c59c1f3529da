import { formatReply, type Code, type Reply } from '../score.ts';

/** A guess, and what follows each reply but the win. Replies are keyed as "bulls/cows". */
export interface StrategyTree {
  readonly guess: Code;
  readonly next: Readonly<Record<string, StrategyTree>>;
}

/** A way to find every secret of a position. */
export interface Plan {
  readonly tree: StrategyTree;
  /** How many secrets it finds with the first guess, the second, and so on. */
  readonly distribution: readonly number[];
}

/** The plan that starts with `guess` and goes on with the plan of each reply that does not win. */
export function joinPlans(
  guess: Code,
  canWin: boolean,
  branches: readonly (readonly [Reply, Plan])[],
): Plan {
  const next: Record<string, StrategyTree> = {};
  const distribution = [canWin ? 1 : 0];
  for (const [reply, plan] of branches) {
    next[formatReply(reply)] = plan.tree;
    plan.distribution.forEach((secrets, index) => {
      distribution[index + 1] = (distribution[index + 1] ?? 0) + secrets;
    });
  }
  return { tree: { guess, next }, distribution };
}

export function totalOf({ distribution }: Plan): number {
  return distribution.reduce((total, secrets, index) => total + secrets * (index + 1), 0);
}
