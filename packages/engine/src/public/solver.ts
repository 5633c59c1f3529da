// `@parlour/engine/solver`. It stands apart because it loads WebAssembly and an opening book.
export type { Consultation, Situation } from '../bulls-and-cows/coach/coach.ts';
export type { Review } from '../bulls-and-cows/coach/review.ts';
export type { Hint } from '../bulls-and-cows/solver/advisor.ts';
export type { StrategyTree } from '../bulls-and-cows/solver/tree.ts';
export type { SolveRequest } from '../bulls-and-cows/solver/request.ts';
export type { Solution } from '../bulls-and-cows/solver/solve.ts';
export * from './checked/solver.ts';
export * from './checked/arena.ts';
export type { ArenaResult, Standing } from '../bulls-and-cows/arena/arena.ts';
export type { Bot, BotAnswer, BotQuestion } from '../bulls-and-cows/arena/entrants.ts';
export type { Loss } from '../bulls-and-cows/arena/trial.ts';
