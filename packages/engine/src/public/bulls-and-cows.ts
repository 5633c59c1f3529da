// `@parlour/engine/bulls-and-cows`
export { BullsAndCows, type BullsAndCowsOptions } from './bulls-class.ts';
export type { BullsConfig } from '../bulls-and-cows/config.ts';
export type { DailyConfig } from '../bulls-and-cows/daily/game.ts';
export type { DuelConfig } from '../bulls-and-cows/duel/config.ts';
export type { MatchConfig, MatchView } from '../bulls-and-cows/duel/match.ts';
export type { DuelView } from '../bulls-and-cows/duel/view.ts';
export type { BullsView } from '../bulls-and-cows/game.ts';
export { RULE_SETS, type Rules } from '../bulls-and-cows/rules.ts';
export type { Clue, Code, Reply } from '../bulls-and-cows/score.ts';
export { loadWords } from '../bulls-and-cows/vocabulary/vocabulary.ts';
export * from './checked/bulls-and-cows.ts';
export { parseRules, type RuleOptions } from './checked/bulls-arguments.ts';
