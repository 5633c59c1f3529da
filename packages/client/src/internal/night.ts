export { BOUNCE_MS } from '../night/bounces.ts';
export type { DeskDevices, DeskState } from '../night/desk-state.ts';
export { Desk, drawQuestion, type ClickerButton } from '../night/desk.ts';
export { movesAfterLinks } from '../night/handing-out.ts';
export {
  CORRECTION_ADVICE,
  CORRECTIONS,
  correctionsOf,
  type CorrectionVerb,
} from '../night/corrections.ts';
export {
  describeCountdown,
  extendingMove,
  INTERVAL_MINUTES,
  intervalMove,
  rewordingMove,
  secondsLeft,
  useSecondsLeft,
} from '../night/interval.ts';
export type { SongFault, SongStatus } from '../night/jukebox.ts';
export { canAskOn, hiddenItems } from '../night/questions.ts';
export { readDrawn } from '../night/hat.ts';
export { canGoBack, nameNext } from '../night/labels.ts';
export { nightOnDevice, type NightClient } from '../night/night-client.ts';
export { isProgramme, QUICK_FORMAT } from '../night/planning.ts';
export { MODES, PACE_SECONDS, type Mode, type Preferences } from '../night/preferences.ts';
export {
  draftOfPrinted,
  missingPages,
  notePrinted,
  warnOfChangedBooks,
  type PrintedPages,
} from '../night/printed-books.ts';
export {
  checkSingleCards,
  formatsToPrint,
  moveAfterPrinting,
  moveBeforeBooks,
  warnOfRenumbering,
} from '../night/printing.ts';
export { countAnswers, describeLength, inFormat, moveGame, usualGame } from '../night/programme.ts';
export { followNight, movesToReplan, warnOfChangedDecks } from '../night/replanning.ts';
export {
  cashOf,
  findEntries,
  firstSerials,
  joinLines,
  linesOf,
  papersOf,
  parseStack,
  pricingMove,
  unsoldOf,
  type Line,
  type Order,
  type Paper,
} from '../night/till.ts';
export { useTill, type Play, type Selling } from '../night/use-till.ts';
export { describeJackpot, describePay, describeReward, describeStake } from '../night/rewards.ts';
export { unsoldCardOf, type Unsold } from '../night/unsold.ts';
export {
  canSkipColumns,
  describeReading,
  nameRules,
  nameShare,
  warnOfGoods,
  warnOfShares,
  withRules,
  withRulesOf,
  withTerms,
} from '../night/house-rules.ts';
