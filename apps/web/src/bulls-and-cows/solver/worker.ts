import type { Result } from '@parlour/engine';
import {
  solvePacked,
  STRATEGIES,
  type Comparison,
  type PackedSolution,
  type StrategyName,
} from '@parlour/engine/internal/solver';
import { serveJob } from '../../ui/job/serve-job.ts';
import { keep, recall } from './kept.ts';

export interface SolverTask {
  readonly comparison: Comparison;
  /** Gives the results of earlier visits, and works out no others. */
  readonly onlyKept: boolean;
}

/** The strategy in hand, its share done from 0 to 1, and the time since the first one began. */
export interface SolverProgress {
  readonly strategy: StrategyName;
  readonly done: number;
  readonly milliseconds: number;
}

/** What one strategy came to, and the time that it alone took. */
export interface SolverOutcome {
  readonly strategy: StrategyName;
  readonly result: Result<PackedSolution>;
  readonly milliseconds: number;
}

/** The optimal search goes last, so that there is something to look at while it runs. */
const ORDER = (Object.keys(STRATEGIES) as StrategyName[]).reverse();

serveJob<SolverTask, SolverProgress, SolverOutcome>(async function* (task, report) {
  const { comparison, onlyKept } = task;
  const firstBegan = performance.now();
  for (const strategy of ORDER) {
    const kept = await recall<SolverOutcome>(comparison, strategy);
    if (kept) yield kept;
    if (kept ?? onlyKept) continue;
    const began = performance.now();
    const onProgress = (done: number): void =>
      report({ strategy, done, milliseconds: performance.now() - firstBegan });
    onProgress(0);
    const result = await solvePacked({ ...comparison, strategy }, { onProgress });
    const outcome = { strategy, result, milliseconds: performance.now() - began };
    // Kept before it shows. If that fails, the next visit only has to work it out again.
    await keep(comparison, outcome).catch(() => undefined);
    yield outcome;
  }
});
