import type { Problem } from '@parlour/engine';
import {
  checkLimits,
  STRATEGIES,
  type Comparison,
  type PackedSolution,
  type StrategyName,
} from '@parlour/engine/internal/solver';
import { t } from '@parlour/messages';
import type { SolverOutcome } from './worker.ts';

export const TITLES: Readonly<Record<StrategyName, string>> = {
  optimal: t('web.solver.name.optimal'),
  knuth: t('web.solver.name.knuth'),
  entropy: t('web.solver.name.entropy'),
  parts: t('web.solver.name.parts'),
  'expected-size': t('web.solver.name.expected-size'),
  first: t('web.solver.name.first'),
};

/** How one strategy stands. Until it is worked out, it has neither a solution nor a problem. */
export interface Standing {
  readonly strategy: StrategyName;
  readonly title: string;
  /** Its look in the chart, which stays the same as the others arrive. */
  readonly look: number;
  readonly solution?: PackedSolution;
  readonly problem?: Problem;
  readonly milliseconds?: number;
}

export type Solved = Standing & { readonly solution: PackedSolution };

/** Every strategy, the optimal first. One that is too large says so without waiting its turn. */
export function standingsOf(
  comparison: Comparison,
  secrets: number,
  outcomes: readonly SolverOutcome[],
): Standing[] {
  return (Object.keys(STRATEGIES) as StrategyName[]).map((strategy, look) => {
    const outcome = outcomes.find((outcome) => outcome.strategy === strategy);
    const result = outcome?.result ?? checkLimits({ ...comparison, strategy }, secrets);
    return {
      strategy,
      title: TITLES[strategy],
      look,
      milliseconds: outcome?.milliseconds,
      ...(result && (result.ok ? { solution: result.value } : { problem: result.problem })),
    };
  });
}
