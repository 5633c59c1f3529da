// `@parlour/engine/solver`. It stands apart because it loads WebAssembly and an opening book.
import type { SolveRequest } from '../bulls-and-cows/solver/request.ts';
import { solve as solveOnThreads } from '../bulls-and-cows/solver/solve.ts';
import type { Solution, SolveOptions } from '../bulls-and-cows/solver/solve.ts';
import type { Result } from '../result.ts';

export { Coach, type Consultation, type Situation } from '../bulls-and-cows/coach/coach.ts';
export type { Review } from '../bulls-and-cows/coach/review.ts';
export type { Hint } from '../bulls-and-cows/solver/advisor.ts';
export type { StrategyTree } from '../bulls-and-cows/solver/plan.ts';
export { parseSolveRequest } from '../bulls-and-cows/solver/request.ts';
export type { Solution, SolveRequest };

/** Works out a strategy from nothing, on this thread. */
export const solve: (
  request: SolveRequest,
  options?: Pick<SolveOptions, 'onProgress'>,
) => Promise<Result<Solution>> = solveOnThreads;
