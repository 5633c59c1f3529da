export {
  checkListable,
  findSuspects,
  countCandidates,
  listCandidates,
} from '../bulls-and-cows/candidates.ts';
export { sealChallenge } from '../bulls-and-cows/challenge.ts';
export {
  checkReply,
  formatClue,
  MAX_CLUES,
  parseClues,
  splitClues,
  parseReply,
  remarkOnRepeat,
} from '../bulls-and-cows/clues.ts';
export { parseGuess, parseSecret, typeDigit, type Role } from '../bulls-and-cows/code.ts';
export { countCodes } from '../bulls-and-cows/codes.ts';
export {
  bullsInvitation,
  CHALLENGE_OPTIONS,
  challengeConfig,
  nameOrigin,
  nameVariant,
  nextConfig,
  parseBullsConfig,
  retryConfig,
  ROUND_OPTIONS,
  type BullsConfig,
  type PlayedRound,
} from '../bulls-and-cows/config.ts';
export {
  localDay,
  parseDay,
  puzzleNumber,
  weekday,
  WEEKDAYS,
  type Day,
} from '../bulls-and-cows/daily/calendar.ts';
export {
  describeDay,
  isBegun,
  openDaily,
  readDiary,
  wasKnown,
  type Diary,
  type DiaryDay,
  type Streak,
} from '../bulls-and-cows/daily/diary.ts';
export {
  DAILY_OPTIONS,
  dailyInvitation,
  shareResult,
  type DailyConfig,
} from '../bulls-and-cows/daily/game.ts';
export {
  DUEL_OPTIONS,
  duelInvitation,
  MATCH_OPTIONS,
  OPPONENT_NAMES,
  OPPONENTS,
  parseDuelConfig,
  rematchConfig,
  type DuelConfig,
  type Level,
} from '../bulls-and-cows/duel/config.ts';
export { duelGame } from '../bulls-and-cows/duel/game.ts';
export { matchGame, type MatchView } from '../bulls-and-cows/duel/match.ts';
export { describeMatch, namePlayer, remarkOnMatch } from '../bulls-and-cows/duel/match-words.ts';
export { isComputer, otherSeat, SEATS } from '../bulls-and-cows/duel/state.ts';
export type { DuelView } from '../bulls-and-cows/duel/view.ts';
export { describeDuel, promptFor, remarkOnDuel, subjectOf } from '../bulls-and-cows/duel/words.ts';
export { bullsGame, describeRound, type BullsView } from '../bulls-and-cows/game.ts';
export { firstToldAt, noteGlimpse, type SecretConfig } from '../bulls-and-cows/known.ts';
export {
  coachMove,
  correctMove,
  GIVE_UP,
  guessMove,
  HINT,
  nextHint,
  OPPONENT,
  PLAYER,
  replyMove,
  secretMove,
  type CoachStep,
} from '../bulls-and-cows/moves.ts';
export { applyNote, NOTES, parseNoteMove, type Note, type Notes } from '../bulls-and-cows/notes.ts';
export {
  HARD_MODE,
  parseRules,
  RULE_OPTIONS,
  ruleOptions,
} from '../bulls-and-cows/rule-options.ts';
export {
  describeRules,
  guessDigits,
  kindOf,
  RULE_SETS,
  ruleSetName,
  rulesOf,
  secretDigits,
  solvedName,
  zeroNote,
  type Rules,
  type RuleSetName,
} from '../bulls-and-cows/rules.ts';
export {
  describeReply,
  formatReply,
  isWin,
  possibleReplies,
  score,
  type Clue,
  type Code,
  type Reply,
} from '../bulls-and-cows/score.ts';
export { pickSecret } from '../bulls-and-cows/secret.ts';
export { gradePeriod } from '../bulls-and-cows/stats/skill.ts';
export { readStats, type Stats } from '../bulls-and-cows/stats/stats.ts';
export {
  checkHistorySize,
  exportHistory,
  importHistory,
  MAX_HISTORY_BYTES,
} from '../bulls-and-cows/stats/transfer.ts';
export {
  MOST_BARS,
  type Period,
  type Round,
  type VariantStats,
} from '../bulls-and-cows/stats/variant.ts';
export {
  ASSISTED_NOTE,
  describeDuels,
  describeMean,
  describeUnreadable,
  nameRound,
} from '../bulls-and-cows/stats/words.ts';
export { describeDiagnosis, type Diagnosis } from '../bulls-and-cows/suspects.ts';
export { describeOutcome, formatGuesses } from '../bulls-and-cows/words.ts';
export { lacksWordsFor, loadWords, loadWordsFor } from '../bulls-and-cows/vocabulary/vocabulary.ts';
