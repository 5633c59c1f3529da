export {
  Coach,
  type Consultation,
  type RemoteCoach,
  type Situation,
} from '../bulls-and-cows/coach/coach.ts';
export { parseTranscript, type Review, type ReviewTurn } from '../bulls-and-cows/coach/review.ts';
export { assistInvitation, parseSituation } from '../bulls-and-cows/coach/situation.ts';
export {
  commentOn,
  costliestTurn,
  formatLuck,
  nameVerdict,
  summarise,
  verdictOf,
  VERDICTS,
  type Verdict,
} from '../bulls-and-cows/coach/verdicts.ts';
export { Advisor, type Hint } from '../bulls-and-cows/solver/advisor.ts';
export type { Outcome, Task } from '../bulls-and-cows/solver/plan.ts';
export type { Receiver } from '../bulls-and-cows/solver/pool.ts';
export {
  checkLimits,
  comparisonInvitation,
  describeComparison,
  formatMean,
  mayTakeLong,
  parseComparison,
  parseOpenPosition,
  parseSolveRequest,
  QUICK_STRATEGY,
  SOLVE_OPTIONS,
  SOLVER_RULE_OPTIONS,
  STRATEGIES,
  type Comparison,
  type SolveRequest,
  type StrategyName,
} from '../bulls-and-cows/solver/request.ts';
export { openPlanner, solvePacked, type PackedSolution } from '../bulls-and-cows/solver/solve.ts';
export { firstGuessOf, formatTree } from '../bulls-and-cows/solver/tree.ts';
export { trace, walk, type Stop } from '../bulls-and-cows/solver/walk.ts';
