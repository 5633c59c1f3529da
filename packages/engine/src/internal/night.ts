export {
  NIGHT_LIMITS,
  parseCardCount,
  parseGamePlan,
  parseNightConfig,
  parseProgramme,
  type GamePlan,
  type NightConfig,
  type PrizePlan,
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
export { winnersAsCsv } from '../bingo/night/files/winners-csv.ts';
export { nightGame } from '../bingo/night/game.ts';
export {
  countInPlay,
  isWaiting,
  patternOfPrize,
  winnersOfPrize,
  winOf,
  type AnnouncedGame,
  type Hall,
} from '../bingo/night/hall.ts';
export { closenessOf, unclaimedOf } from '../bingo/night/judging/closeness.ts';
export { judgeClaim } from '../bingo/night/judging/judge.ts';
export { describeVerdict, type Verdict } from '../bingo/night/judging/verdict.ts';
export { verifyCard } from '../bingo/night/judging/verify.ts';
export { correctingMove, nightMove, winningMove, type NightVerb } from '../bingo/night/moves.ts';
export type { Correction, Guest } from '../bingo/night/state.ts';
export { announceTitle, storedTitle, givenTitle, nameNight } from '../bingo/night/title.ts';
export { gamesOf, type HostView, type NightView } from '../bingo/night/view.ts';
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
  describeNight,
  describeRule,
  describeSales,
  describeWinners,
  DIGEST_ADVICE,
  LAST_BALL_RULE,
  nameGame,
  nameOpenPrize,
  namePrize,
  nameWinner,
  nameWithReward,
} from '../bingo/night/words.ts';
export { describeWin, winsOf, type Win } from '../bingo/night/wins.ts';
