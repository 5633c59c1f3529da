// `@parlour/engine/bulls-and-cows`
export { listCandidates } from '../bulls-and-cows/candidates.ts';
export { BullsAndCows, type BullsAndCowsOptions } from '../bulls-and-cows/classes.ts';
export { formatClue, parseClues } from '../bulls-and-cows/clues.ts';
export { parseGuess, parseSecret, type Code } from '../bulls-and-cows/code.ts';
export type { BullsConfig } from '../bulls-and-cows/config.ts';
export { dailyGame, type DailyConfig } from '../bulls-and-cows/daily/game.ts';
export type { DuelConfig } from '../bulls-and-cows/duel/config.ts';
export { duelGame } from '../bulls-and-cows/duel/game.ts';
export type { MatchView } from '../bulls-and-cows/duel/match-view.ts';
export { matchGame, type MatchConfig } from '../bulls-and-cows/duel/match.ts';
export type { DuelView } from '../bulls-and-cows/duel/view.ts';
export { bullsGame, type BullsView } from '../bulls-and-cows/game.ts';
export { describeRules, parseRules, RULE_SETS, type Rules } from '../bulls-and-cows/rules.ts';
export { describeReply, score, type Clue, type Reply } from '../bulls-and-cows/score.ts';
export { pickSecret } from '../bulls-and-cows/secret.ts';
