export type { AnnouncedGame, Winner } from '../bingo/night/announce.ts';
export { pagesOfBook, type BookPage } from '../bingo/night/book-pages.ts';
export {
  pageOfSeries,
  seriesOfCard,
  seriesOfPage,
  withPages,
  type Dealing,
} from '../bingo/night/books.ts';
export {
  parseBookCount,
  parseCardCount,
  parseNightConfig,
  type NightConfig,
} from '../bingo/night/config.ts';
export {
  auditInWords,
  auditNight,
  headlineOf,
  VERDICTS,
  type Audit,
  type AuditedGame,
  type Witness,
} from '../bingo/night/fairness/audit.ts';
export { formatCommitment } from '../bingo/night/fairness/fair-draw.ts';
export { deleteNight, keyOfDeleted } from '../bingo/night/files/delete.ts';
export { exportNight, MAX_NIGHT_BYTES } from '../bingo/night/files/file.ts';
export { importNight } from '../bingo/night/files/import.ts';
export {
  describeProgress,
  describeUnreadable,
  listNights,
  type StoredNight,
} from '../bingo/night/files/library.ts';
export { fileStemOf } from '../bingo/night/files/stem.ts';
export { takingsAsCsv } from '../bingo/night/files/takings-csv.ts';
export { winnersAsCsv } from '../bingo/night/files/winners-csv.ts';
export { forecastGame, type Forecast } from '../bingo/night/forecast/forecast.ts';
export { describeForecastChance, termsOf } from '../bingo/night/forecast/terms.ts';
export { nightGame } from '../bingo/night/game.ts';
export {
  countBalls,
  countCalls,
  countInPlay,
  isWaiting,
  needsPair,
  openPrizes,
  patternOfPrize,
  unpaidOf,
  unwonPrizes,
  countShouts,
  countTied,
  countWinners,
  winnersOfOpen,
  winnersOfPrize,
  winOf,
  type Hall,
} from '../bingo/night/hall.ts';
export { closenessOf, unclaimedByPrize, unclaimedOf } from '../bingo/night/judging/closeness.ts';
export { claimsOf, judgeClaim, judgeMarks, unawardedOf } from '../bingo/night/judging/judge.ts';
export {
  describeStanding,
  describeVerdict,
  type PrizeVerdict,
  type Verdict,
} from '../bingo/night/judging/verdict.ts';
export { verifyCard } from '../bingo/night/judging/verify.ts';
export { NIGHT_LIMITS } from '../bingo/night/limits.ts';
export {
  correctingMove,
  formatClaimed,
  nightMove,
  takingsMove,
  markedMove,
  planMove,
  winningMove,
} from '../bingo/night/move-text.ts';
export type { NightVerb } from '../bingo/night/moves.ts';
export { colourOfPage, namePage } from '../bingo/night/page-colours.ts';
export { parseClaimed } from '../bingo/night/parse-move.ts';
export {
  isTogether,
  parseGamePlan,
  parseProgramme,
  type GamePlan,
  type PrizePlan,
} from '../bingo/night/plan.ts';
export { withoutRepeatedDecks, withRepeatedDecks } from '../bingo/night/plan-decks.ts';
export { RULE_WORDS, splitGame } from '../bingo/night/plan-line.ts';
export { ROLE_MOVES, seatOfHelper, type Helper, type Role } from '../bingo/night/roles.ts';
export type { Correction, Guest, Interval, Shown } from '../bingo/night/state.ts';
export {
  accountsOf,
  describeTotals,
  nameEntry,
  nameLine,
  type Accounts,
} from '../bingo/night/takings/accounts.ts';
export {
  amountOf,
  linesOfSale,
  soldBeforePriced,
  standingEntries,
  takenBy,
  type Entry,
} from '../bingo/night/takings/ledger.ts';
export {
  findExtra,
  parsePrices,
  PRICE_LIMITS,
  type Prices,
} from '../bingo/night/takings/prices.ts';
export { ALL_SALES, parseReward } from '../bingo/night/takings/rewards.ts';
export { announceTitle, storedTitle, givenTitle, nameNight } from '../bingo/night/title.ts';
export {
  gamesOf,
  type HostView,
  type NightView,
  type Till,
  type WaitingClaim,
} from '../bingo/night/view.ts';
export {
  describeBeaten,
  describeUnclaimed,
  warnOfClosing,
  warnOfEnding,
} from '../bingo/night/warnings.ts';
export {
  describeCards,
  describeCorrected,
  describeCorrections,
  describeHouseRules,
  describeNight,
  describeRule,
  describeSales,
  describeWinners,
  DIGEST_ADVICE,
  LAST_BALL_RULE,
  nameBall,
  nameGame,
  nameSeries,
  nameOpenPrize,
  namePrize,
  namePrizeNow,
  nameReward,
  nameRewardNow,
  nameWinner,
  nameEachWinner,
  nameWinners,
  nameWithPay,
  nameWithReward,
} from '../bingo/night/words.ts';
export { describeWin, nameWinnings, winsOf, type Win } from '../bingo/night/wins.ts';
export { formatAmount, looksLikeMoney, money, parseCurrency, parseMoney } from '../money.ts';
